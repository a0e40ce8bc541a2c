"""A game as a Tabletop Simulator save, with the images that it shows."""

from pnp.write.tts.save import Save, save_of

__all__ = ["Save", "save_of"]
