"""A print-and-play kit maker for tabletop games."""

__version__ = "1.0.0"
