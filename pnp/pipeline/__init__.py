"""Runs the stages in order: read, check, compose, impose, write."""
