"""The rules: drafted from the data, filled in, and set into pages."""
