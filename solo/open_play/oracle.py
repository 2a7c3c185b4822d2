"""Answers to questions of yes or no, and draws from tables. Its dice are never the game's."""

from typing import NamedTuple

from solo.base.text import capital
from solo.model import Content, Luck, mix, template
from solo.model.notebook import Notebook

ODDS = {"certain": 18, "likely": 14, "even": 10, "unlikely": 6, "remote": 2}
"""The most that a d20 may show, for a yes."""
TWISTS, TWIST_DIE = "twist", 8
OWN_WEIGHT = 3
"""How much likelier an entry is for drawing on the player's lists."""
_APART = 0x0AC1E


class Answer(NamedTuple):
    yes: bool
    rider: str
    """`and`, `but` or nothing."""
    twist: str


def luck_for(seed: int, notebook: Notebook) -> Luck:
    return Luck(mix(seed ^ _APART, notebook.throws + 1))


def consult(content: Content, notebook: Notebook, luck: Luck, odds: str) -> Answer:
    yes = luck.die(20, None, "the oracle") <= ODDS[odds]
    rider = {1: "but", 6: "and"}.get(luck.die(6, None, "the oracle"), "")
    twists = luck.die(TWIST_DIE, None, "the oracle") == 1
    return Answer(yes, rider, prompt(content, notebook, luck, TWISTS) if twists else "")


def prompt(content: Content, notebook: Notebook, luck: Luck, id_: str) -> str:
    """One entry, filled in. It is empty if all of them need a list that the player has not begun."""
    return capital(_entry(content, {"thread": notebook.threads, "person": notebook.people}, luck, id_))


def _entry(content: Content, lists: dict[str, tuple[str, ...]], luck: Luck, id_: str) -> str:
    weighted: list[template.Parts] = []
    for parts in map(template.parse, content.prompts[id_].entries):
        wanted = [
            lists[it.id] for it in template.walk(parts) if isinstance(it, template.Name) and it.id in lists
        ]
        weighted += [parts] * (all(wanted) * OWN_WEIGHT if wanted else 1)

    def fill(name: template.Name) -> str:
        own = lists.get(name.id)
        return own[luck.pick(len(own))] if own else _entry(content, lists, luck, name.id)

    phrases = template.Filler(fill, luck.pick).phrases(weighted[luck.pick(len(weighted))] if weighted else ())
    return "".join(ways[0].text for ways in phrases)
