"""What the checks know of English: its small words, and which words exist."""

from bisect import bisect_left
from functools import cache

from pnp.shipped import TEMPLATES


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


DETERMINERS = word_set("a an the each every your their its any this that another one")
SMALL_WORDS = DETERMINERS | word_set(
    """about above after again against all also always am and are as at be because been before being below between
    both but by can cannot could did do does down during either else even ever for from had has have he her here his
    how however i if in instead into is it least less may might more most must neither never no none nor not nothing
    now of off on once only onto or other otherwise out over own per same shall she should so some still such than
    them then there these they those though through to too twice under unless until up upon very was we were what
    when whenever where whether which while who whose will with within without would yet you"""
)
NUMBERS = {
    word: number
    for number, word in enumerate(
        ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
    )
}
# What players say and the word lists lack.
_JARGON = word_set(
    """aggro buff buffs cooldown cooldowns crit crits debuff debuffs hexside hexsides mana mech mechs meeple meeples
    melee minis mulligan playtest playtests respawn rulebook spawner standee standees stat stats untap wargame"""
)


@cache
def _listed(name: str) -> list[str]:
    return (TEMPLATES / "words" / f"{name}.txt").read_text(encoding="ascii").split()


@cache
def _common() -> frozenset[str]:
    return frozenset(_listed("common"))


def _is_rare(word: str) -> bool:
    words = _listed("other")
    index = bisect_left(words, word)
    return index < len(words) and words[index] == word


def is_common(word: str) -> bool:
    return word in _common()


def is_word(word: str) -> bool:
    return word in _common() or word in _JARGON or _is_rare(word)
