"""The computer's players. Each answers any decision, and its answer depends only on its seed and its view."""

from solo.ai.players.base import Advice, Player, Random
from solo.ai.players.heuristic import Heuristic
from solo.ai.players.scripted import Scripted
from solo.ai.players.search import Search
from solo.ai.view import View

_PLAYERS: dict[str, type[Player]] = {
    "random": Random,
    "scripted": Scripted,
    "heuristic": Heuristic,
    "search": Search,
}
NAMES = tuple(_PLAYERS)

__all__ = ["NAMES", "Advice", "Player", "View", "player"]


def player(name: str, seed: int) -> Player:
    return _PLAYERS[name](seed)
