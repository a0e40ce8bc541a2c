"""Drawings onto paper: packing, backs, tiling, marks and booklets."""
