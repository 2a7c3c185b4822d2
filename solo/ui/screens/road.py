"""Where the party is on the map, and what the clock says."""

from solo.engine import Game
from solo.model.frames import Leg, Visit
from solo.rules.story.text import words
from solo.ui.lines import Line
from solo.ui.screens import states
from solo.ui.screens.layout import Layout


def whole_map(game: Game, layout: Layout) -> list[Line]:
    from solo.ui.atlas import atlas

    world = game.world
    if world.alone:
        return [Line("This scene is played alone, so there is no map.")]
    width = 10_000 if layout.plain else layout.width
    rows = atlas(game.content, world.adventure, world.place, world.met, width, layout.lettering != "symbols")
    if layout.plain:
        lines = [
            Line(("Route: " if row[0] in "|`" else "Place: ") + row.partition(" ")[2]) for row in rows if row
        ]
    else:
        lines = [Line(row, drawn=True) for row in rows]
    return [*lines, *whereabouts(game, layout)[:1]]


def whereabouts(game: Game, layout: Layout) -> list[Line]:
    """The clock and the purse, with the way so far."""
    world, places = game.world, game.content.places
    lines = [Line(layout.joined(states.clock(game), states.purse(game)), "round", gap=True)]
    if not world.place:
        return lines
    leg = next((frame for frame in world.stack if isinstance(frame, Leg)), None)
    here = places[world.place].name
    if layout.plain:
        return [
            *lines,
            Line(f"You are between {here} and {places[leg.to].name}." if leg else f"You are at {here}."),
        ]
    past, now, ahead = (layout.glyph(*pair) for pair in ("●*", "◉@", "○o"))
    road, unknown = layout.glyph(" ── ", " -- "), layout.glyph(" ┄┄ ", " .. ")
    stops = [f"{past} {places[id_].name}" for id_ in world.met if id_ in places and id_ != world.place]
    last = f"{past} {here}{road}{now}{unknown}{ahead} {places[leg.to].name}" if leg else f"{now} {here}"
    while stops and len(road.join([*stops, last])) > layout.width - 2:
        del stops[0]
    return [*lines, Line(road.join([*stops, last]), "ours", lead="  ")] if stops or leg else lines


def surroundings(game: Game) -> list[Line]:
    """The pack's words for where the party stands."""
    world, decision = game.world, game.decision
    top = world.stack[-1] if world.stack else None
    if decision and decision.kind in ("choice", "approach"):
        id_ = str(decision.about)
    elif isinstance(top, Visit):
        id_ = top.place
    else:
        return []
    node = game.content.story[id_]
    text = words(game.table, node.text).strip()
    return [Line(node.name, "heading"), *[Line(text, "story")] * bool(text)]
