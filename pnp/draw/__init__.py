"""The Drawing, and what makes one: paths, fonts, text and imported SVG."""
