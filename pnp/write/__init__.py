"""Sheets and Drawings as files: PDF, SVG, PNG, Tabletop Simulator and the manifest."""
