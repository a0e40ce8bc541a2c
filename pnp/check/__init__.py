"""Reads a game for mistakes."""
