"""What stands under the title of a rulebook that is written as text."""

from pnp.model.game import GameSpec, facts_of


def bylines(spec: GameSpec) -> list[str]:
    """The subtitle, and a line such as 'By Ann Lee · 2–4 players'."""
    facts = " · ".join([*([f"By {spec.designer}"] if spec.designer else []), *facts_of(spec)])
    return [line for line in (spec.subtitle, facts) if line]
