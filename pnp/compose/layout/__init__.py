"""Draws a layout: parts become frames, frames get boxes, and boxes become a plan that many pieces share."""
