"""SVG files as Drawings."""
