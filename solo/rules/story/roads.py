"""The routes as a graph: where they lead, and how far that is."""

from bisect import bisect_left
from functools import lru_cache
from heapq import heappop, heappush

from solo.base.cards import FULL_DECK, rank
from solo.model import Content
from solo.model.content.road import Road


@lru_cache(maxsize=16)
def ways(content: Content) -> dict[str, list[tuple[str, str]]]:
    """For each place, the routes that leave it and where each leads."""
    found: dict[str, list[tuple[str, str]]] = {id_: [] for id_ in content.places}
    for id_, route in content.routes.items():
        found[route.origin].append((id_, route.to))
        if route.both_ways and route.to != route.origin:
            found[route.to].append((id_, route.origin))
    return found


@lru_cache(maxsize=256)
def hours_from(content: Content, start: str) -> dict[str, int]:
    """The fewest to each place that can be reached, whether or not the roads are locked."""
    found: dict[str, int] = {}
    frontier = [(0, start)]
    while frontier:
        hours, place = heappop(frontier)
        if place not in found:
            found[place] = hours
            for id_, to in ways(content)[place]:
                heappush(frontier, (hours + content.routes[id_].length, to))
    return found


def hours_to_the_end(content: Content, start: str) -> int:
    """To the nearest place with no road on."""
    reached = hours_from(content, start).items()
    return next((hours for place, hours in reached if not ways(content)[place]), 0)


def trouble(road: Road) -> float:
    """The chance that its card brings an encounter."""
    return (len(FULL_DECK) - bisect_left(FULL_DECK, road.card, key=rank)) / len(FULL_DECK)
