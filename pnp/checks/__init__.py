"""Reads a game for mistakes."""

from pnp.findings import Findings
from pnp.model.game import Game


def check_game(game: Game, findings: Findings) -> None:
    """Every check on a game's data. Its words are read by `checks.prose`, once the rules are filled in."""
    from pnp.checks import boards, contests, decks, dominance, forces, own, rolls
    from pnp.checks.rule import Rule

    for family in (rolls, boards):
        for rule in vars(family).values():
            if isinstance(rule, Rule):
                findings.extend(rule(game))
    contests.check_contests(game, findings)
    decks.check_draws(game, findings)
    forces.check_forces(game, findings)
    dominance.check_dominance(game, findings)
    own.run_own_checks(game, findings)
