"""A print-and-play kit maker for tabletop games. What `__all__` names is public, and nothing else is."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "1.0.0"
__all__ = ["Finding", "GameError", "WrongCall", "__version__", "build", "check", "load"]

if TYPE_CHECKING:
    from pnp.findings import Finding, WrongCall
    from pnp.pipeline.api import build, check, load
    from pnp.pipeline.verdict import GameError

_HOMES = {"Finding": "findings", "WrongCall": "findings", "GameError": "pipeline.verdict"}


def __getattr__(name: str) -> Any:
    # The stages load when they are first used, so that `pnp --help` does not wait for them.
    if name not in __all__:
        raise AttributeError(f"module 'pnp' has no attribute {name!r}")
    return getattr(import_module(f"pnp.{_HOMES.get(name, 'pipeline.api')}"), name)
