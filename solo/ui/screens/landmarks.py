"""What the cards of a chase carry: a mark for each on the drawing, and a key to the marks."""

from itertools import product

from solo.base.text import capital
from solo.engine import Game
from solo.model import Content, Fight, Spot, counted, listed
from solo.model.content.scenes import Landmark
from solo.rules.fight.track import landmark_at, landmarks
from solo.ui.screens.layout import Layout

_MARKS = {"short-cut": ("»", ">"), "hazard": ("!", "!"), "crowd": ("≈", "~")}


def _carried(game: Game, fight: Fight) -> dict[Spot, Landmark]:
    if not landmarks(game.table, fight):
        return {}
    spots = product(range(1, fight.ground.rows + 1), fight.columns)
    return {spot: it for spot in spots if (it := landmark_at(game.table, fight, spot))}


def marks(game: Game, fight: Fight, layout: Layout) -> dict[Spot, str]:
    return {spot: layout.glyph(*_MARKS[it.kind]) for spot, it in _carried(game, fight).items()}


def key(game: Game, fight: Fight, layout: Layout) -> list[str]:
    """A line's cards that everyone has passed are left out."""
    rear = min((it.spot for it in fight.markers if not it.out), default=(1, 1))
    places: dict[Landmark, list[str]] = {}
    for spot, it in _carried(game, fight).items():
        if spot >= rear or not fight.ground.directed:
            places.setdefault(it, []).append(fight.ground.name(spot))
    if layout.plain:
        return [
            f"{capital(it.name)}, on {listed(at)}, is {landmark_text(game.content, it)}"
            for it, at in places.items()
        ]
    return [f"{layout.glyph(*_MARKS[it.kind])} {it.name}: {_in_brief(it)}" for it in places]


def _in_brief(it: Landmark) -> str:
    return f"short cut +{it.cards}" if it.kind == "short-cut" else it.kind


def landmark_text(content: Content, it: Landmark) -> str:
    roll = f"{content.trait_names[it.skill] if it.skill else 'a manoeuvring roll'} at {it.modifier:+}"
    if it.kind == "short-cut":
        return (
            f"a short cut: an action and {roll} gain {counted(it.cards, 'card')}, and a failure is a mishap"
        )
    if it.kind == "hazard":
        return f"a hazard: whoever starts a turn there needs {roll} to avoid a mishap"
    return f"a crowd: {it.modifier:+} to manoeuvre there, and to attack anyone there"
