"""A game's cards, tokens, boards and forms as Drawings."""
