"""Warnings about entries that load and play, but hardly as their author meant."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from solo.model import Content
from solo.model.builds import clashes
from solo.model.content.cast import Character
from solo.model.content.conditions import in_keys
from solo.model.content.outcomes import Choice, Needs, Outcome
from solo.model.content.road import Route
from solo.model.content.scenes import Approach
from solo.model.sheet import sheet_of
from solo.packs.dialects import our_form
from solo.packs.draft import Draft
from solo.packs.names import Label
from solo.packs.problems import MOST_FAULTS, Fault, Keys, warning

Faults = Iterator[Fault]


def doubts(draft: Draft) -> list[Fault]:
    """Those of the topmost pack or party file."""
    found = chain(draft.stack.losses, draft.unheeded, _entries(draft), _texts(draft), _totals(draft))
    return list(islice((fault for fault in found if draft.owns(fault.keys)), MOST_FAULTS + 1))


def _entries(draft: Draft) -> Faults:
    for keys, entry in draft.entries:
        if isinstance(entry, Character) and draft.intact(keys):
            yield from _build(draft.content, keys, entry)
        elif isinstance(entry, Choice) and draft.intact(keys):
            yield from _price(draft.content, keys, entry, entry.needs, "choice")
        elif isinstance(entry, Approach) and entry.cost and draft.intact(keys):
            yield from _price(draft.content, (*keys, "cost"), entry.cost, entry.needs, "approach")
        elif isinstance(entry, Route) and draft.intact(keys):
            yield from _route(draft.content, keys, entry)


def _route(content: Content, keys: Keys, route: Route) -> Faults:
    if route.on.depart:
        yield from _price(content, (*keys, "on", "depart"), route.on.depart, route.needs, "route")
    for role in content.roles:
        if route.on.of(role) and role not in content.roles_on(route):
            yield warning((*keys, "on"), f"Nobody rolls as `{role}` on this route. Add it to `roles`.")


def _build(content: Content, keys: Keys, character: Character) -> Faults:
    for flaw, edge in dict.fromkeys(clashes(content, character.edges, character.hindrances)):
        yield warning(
            (*keys, "edges"), f"The rules forbid {edge} with {flaw}. Both count until you remove one."
        )
    edges = (content.edges[id_].name for id_ in character.edges if content.edges[id_].repeats == "never")
    flaws = (Label.of(content.hindrances[id_].name, hindrance=True) for id_ in character.hindrances)
    for key, names in (("edges", edges), ("hindrances", (f"{it.name} {it.note}".strip() for it in flaws))):
        for name, count in Counter(names).items():
            if count > 1:
                yield warning(
                    (*keys, key), f"The rules allow {name} only once. Each counts until you remove it."
                )


def _price(content: Content, keys: Keys, outcome: Outcome, needs: Needs | None, what: str) -> Faults:
    if isinstance(outcome.coin, int) and (price := -outcome.coin) > _coin_needed(content, needs):
        yield warning(
            (*keys, "coin"),
            f"A party with less than {price} can take this {what}, and pays only what it has. Give the "
            f"{what} `needs.coin = {price}`; or, if that is meant, move the cost to "
            f"`cases = [{{ coin = -{price} }}]`.",
        )


def _coin_needed(content: Content, needs: Needs | None) -> int:
    if not needs:
        return 0
    return max(
        in_keys(content, needs).coin, min((_coin_needed(content, it) for it in needs.any_of), default=0)
    )


def _texts(draft: Draft) -> Faults:
    for keys, text in draft.texts:
        if draft.owns(keys) and (message := our_form(text)):
            yield warning(keys, message)


def _totals(draft: Draft) -> Faults:
    """A sheet can be worked out only from content that has no faults."""
    for (table, id_), totals in draft.stack.totals.items() if not (draft.faults or draft.lost) else ():
        for key, stated in totals.items():
            if (actual := getattr(sheet_of(draft.content, id_), key)) != stated:
                bonus = getattr(draft.content.characters[id_], f"{key}_bonus")
                yield warning(
                    (table, id_, key),
                    f"The rest of the sheet makes this {actual}, not {stated}, and the game uses {actual}. "
                    f"Write `{key}_bonus = {bonus + stated - actual}` to make up the difference.",
                )
