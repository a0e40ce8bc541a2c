"""Dice as designers write them, and their exact odds."""

from pnp.dice.dice import Dice

__all__ = ["Dice"]
