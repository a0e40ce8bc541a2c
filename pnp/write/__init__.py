"""Sheets and Drawings as files: PDF, SVG, PNG, HTML, Markdown, Tabletop Simulator and the manifest."""
