"""The one door to a designer's files."""
