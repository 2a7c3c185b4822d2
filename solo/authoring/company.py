"""Faults in who joins and leaves an adventure's party."""

from collections.abc import Iterator

from solo.authoring.flow import Fact, Flow
from solo.model.content.fields import MOST_IN_A_PARTY
from solo.model.content.outcomes import Outcome
from solo.model.content.pack import STORY_TABLES
from solo.model.content.walk import within
from solo.packs.draft import Draft
from solo.packs.problems import Fault, Keys, warning


def company_faults(draft: Draft, flow: Flow) -> Iterator[Fault]:
    content = draft.content
    outcomes = ((keys, entry) for keys, entry in draft.entries if isinstance(entry, Outcome))
    changes = [(keys, it) for keys, it in outcomes if (it.hire or it.dismiss) and draft.intact(keys)]
    for id_, adventure in content.adventures.items() if changes else ():
        facts = flow.reach([adventure])
        met = [(keys, outcome) for keys, outcome in changes if _is_met(draft, keys, id_, facts)]
        people = {fact.id for fact in facts if fact.kind == "characters" and fact.id in content.characters}
        heroes = {who for who in people if content.characters[who].wild_card}
        for keys, outcome in met:
            if heroes and heroes <= set(outcome.dismiss) and not _is_meant(draft, keys, outcome):
                yield Fault(
                    (*keys, "dismiss"),
                    f"This leaves `{id_}` with no hero, and so in defeat. Keep one, `hire` another, or lead "
                    "to an ending with `then`.",
                )
        yield from _crowding(id_, adventure.party, met)


def _is_met(draft: Draft, keys: Keys, adventure: str, facts: set[Fact]) -> bool:
    table, id_ = str(keys[0]), str(keys[1])
    if table == "routes":
        route = draft.content.routes[id_]
        return Fact("story", route.origin) in facts or (route.both_ways and Fact("story", route.to) in facts)
    if table == "adventures":
        return id_ == adventure
    return Fact("story" if table in STORY_TABLES else table, id_) in facts or table in ("journey", "roles")


def _is_meant(draft: Draft, keys: Keys, outcome: Outcome) -> bool:
    """The game is ending anyway, or somebody comes to take over."""
    around = [it for at, it in draft.entries if isinstance(it, Outcome) and keys[: len(at)] == at]
    inner = [it for it in within(outcome)[1:] if isinstance(it, Outcome)]
    ends = any(it.then in draft.content.endings for it in (*around, *inner))
    return ends or any(it.hire for it in inner) or (keys[0], *keys[2:3]) == ("adventures", "defeat")


def _crowding(id_: str, party: tuple[str, ...], met: list[tuple[Keys, Outcome]]) -> Iterator[Fault]:
    """Those who may be dismissed are taken to have made room."""
    leaving = {who for _, outcome in met for who in outcome.dismiss}
    staying = [who for who in party if who not in leaving]
    for keys, outcome in met:
        staying += [who for who in dict.fromkeys(outcome.hire) if who not in staying and who not in leaving]
        if len(staying) > MOST_IN_A_PARTY:
            yield warning(
                (*keys, "hire"),
                f"With all who can join, the party of `{id_}` passes {MOST_IN_A_PARTY}, and the rest are "
                "turned away. Hire fewer, or `dismiss` some first.",
            )
            return
