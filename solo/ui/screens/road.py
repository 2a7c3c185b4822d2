"""Where the party is on the map, and what the clock says."""

from heapq import heappop, heappush

from solo.console.lines import Line
from solo.engine import Game
from solo.model import Visit, duration
from solo.narration.names import place_name
from solo.rules.journey.legs import route_hours
from solo.rules.journey.places import ways
from solo.rules.story.needs import holds
from solo.rules.story.text import words
from solo.ui.screens import states
from solo.ui.screens.layout import Layout


def whole_map(game: Game, layout: Layout) -> list[Line]:
    from solo.narration.atlas import atlas

    world = game.world
    if world.alone:
        return [Line("This scene is played alone, so there is no map.")]
    width = 10_000 if layout.plain else layout.width
    if not world.place:
        return [Line("The journey has yet to begin. The map starts at the first place that you reach.")]
    rows = atlas(game.content, world.adventure, world.place, world.met, width, layout.lettering != "symbols")
    if layout.plain:
        lines = [
            Line(("Route: " if row[0] in "|`" else "Place: ") + row.partition(" ")[2]) for row in rows if row
        ]
    else:
        lines = [Line(row, drawn=True) for row in rows]
    return [*lines, *whereabouts(game, layout)[:1]]


def whereabouts(game: Game, layout: Layout) -> list[Line]:
    """The clock and the purse, with the way so far and how far is left."""
    world, places = game.world, game.content.places
    lines = [Line(layout.joined(*states.standing(game)), "round", gap=True)]
    if not world.place:
        return lines
    leg = world.leg
    here, goal = places[world.place].name, None if leg else _journeys_end(game, world.place)
    onward = f"{goal[0]}, {duration(goal[1])} by the quickest roads" if goal else ""
    onward = places[leg.to].name if leg else onward
    if layout.plain:
        where = f"You {'have left' if leg else 'are at'} {place_name(here)}."
        return [*lines, Line(where + (f" Ahead is {place_name(onward)}." if onward else ""))]
    past, now, ahead = (layout.glyph(*pair) for pair in ("●*", "◉@", "○o"))
    road, unknown = layout.glyph(" ── ", " -- "), layout.glyph(" ┄┄ ", " .. ")
    stops = [f"{past} {places[id_].name}" for id_ in world.met if id_ in places and id_ != world.place]
    last = (f"{past} {here}{road}{now}" if leg else f"{now} {here}") + (
        f"{unknown}{ahead} {onward}" if onward else ""
    )
    while stops and len(road.join([*stops, last])) > layout.width - 2:
        del stops[0]
    return [*lines, Line(road.join([*stops, last]), "ours", lead="  ")]


def _journeys_end(game: Game, start: str) -> tuple[str, int] | None:
    """The name of the one place where the open roads end, if there is one, and the fewest hours to it."""
    content, hours, frontier = game.content, {}, [(0, start)]
    while frontier:
        so_far, place = heappop(frontier)
        if place not in hours:
            hours[place] = so_far
            for id_, to in ways(content)[place]:
                if holds(game.table, content.routes[id_].needs):
                    heappush(frontier, (so_far + route_hours(game.table, content.routes[id_]), to))
    ends = [place for place in hours if not ways(content)[place] and place != start]
    return (content.places[ends[0]].name, hours[ends[0]]) if len(ends) == 1 else None


def surroundings(game: Game) -> list[Line]:
    """The pack's words for where the party stands."""
    world, decision = game.world, game.decision
    top = world.top
    if decision and decision.kind in ("choice", "approach"):
        id_ = decision.scene
    elif isinstance(top, Visit):
        id_ = top.place
    else:
        return []
    node = game.content.story[id_]
    text = words(game.table, node.text).strip()
    return [Line(node.name, "heading"), *([Line(text, "story")] if text else [])]
