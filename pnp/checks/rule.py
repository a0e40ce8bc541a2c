"""The form of a check that raises one code: a small function from a Game to problems."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from pnp.findings import Finding, Place, Severity
from pnp.model.game import Game


class Problem(Struct, frozen=True):
    place: Place
    message: str
    hint: str


class Rule(Struct, frozen=True):
    code: str
    severity: Severity
    problems: Callable[[Game], Iterable[Problem]]

    def __call__(self, game: Game) -> Iterator[Finding]:
        for problem in self.problems(game):
            yield Finding(self.code, self.severity, problem.place, problem.message, problem.hint)


def rule(code: str, severity: Severity) -> Callable[[Callable[[Game], Iterable[Problem]]], Rule]:
    """Makes a function a Rule. `check_game` runs every Rule at the top level of a family's module."""
    return lambda problems: Rule(code, severity, problems)
