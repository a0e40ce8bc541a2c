"""Jinja in a designer's files: sandboxed, bounded and compiled once."""

from pnp.expr.template import Condition, Scope, Template
from pnp.expr.values import Named, shown

__all__ = ["Condition", "Named", "Scope", "Template", "shown"]
