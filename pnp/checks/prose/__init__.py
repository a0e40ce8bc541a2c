"""Reads a game's rules and card text for mistakes. What is only a guess is a note."""

from collections.abc import Sequence

from pnp.findings import Findings
from pnp.model.game import Game


def check_prose(game: Game, lines: Sequence[tuple[str, int]] | None, findings: Findings) -> None:
    """`lines` are the filled-in rules, each with its line in the source; None if the game has no rules."""
    from pnp.checks.prose import placeholders, sentences, spelling, stats, units
    from pnp.checks.prose.gather import prose_of

    prose = prose_of(game, lines)
    roster = units.roster_of(game, prose)
    placeholders.check_placeholders(prose, findings)
    spelling.check_spelling(prose, findings)
    stats.check_stats(prose, roster, findings)
    units.check_lists(prose, roster, findings)
    if prose.is_english:
        sentences.check_sentences(prose, findings)
    if lines and game.rules:
        from pnp.checks.prose import chance, sections, terms

        chance.check_typed_tables(prose, findings)
        terms.check_unused(game, prose, findings)
        if prose.is_english:
            terms.check_capitals(prose, findings)
            sections.check_sections(game.rules, prose, findings)
            if not game.spec.contests:
                chance.check_ties(prose, findings)
