"""A decision's options as a short menu: grouped by verb, with the variations folded away."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from solo.console.basic import numbered
from solo.console.lines import Line
from solo.engine import Game
from solo.model import USUAL, Decision, Luck, Option, listed
from solo.rules.core.dealing import Keep
from solo.rules.fight.consequences import STAY, STAY_PUT, Escape
from solo.rules.journey.places import Trade
from solo.rules.story.choices import Pick
from solo.ui.autopilot import THROWN
from solo.ui.orders import helping, likeliest
from solo.ui.screens.layout import Layout
from solo.ui.screens.notes import note

MOST_ROWS = 8
MOST_WARES = 2
"""More than this are put behind one row, since a place's menu comes up again and again."""


class Row(Struct, frozen=True):
    """One option, or a group that opens a menu of its own."""

    label: str
    options: tuple[Option, ...]
    after: str | None = None
    """The id of an answer to give first. The options are then those of the decision that follows it."""


class Menu:
    def __init__(self, game: Game, decision: Decision, layout: Layout, rows: list[Row], top: bool) -> None:
        self.game, self.decision, self.layout, self.rows, self.top = game, decision, layout, rows, top

    @classmethod
    def of(cls, game: Game, decision: Decision, layout: Layout) -> "Menu":
        rows = _rows(_main(game, decision), _by_verb, layout)
        if (standing := standing_still(game)) and standing.decision:
            ways_out = standing.decision.leading_to(Escape, USUAL)
            rows += [Row(f"{STAY.plainly} and {it.label}", (it,), STAY_PUT.id) for it, _ in ways_out]
        return cls(game, decision, layout, rows, top=True)

    def narrowed(self, options: Sequence[Option], after: str | None = None) -> "Menu":
        """A menu of these alone."""
        keys: list[Callable[[Option], str]] = [lambda o: o.verb, lambda o: o.at, lambda o: o.using]
        key = next((key for key in keys if len(set(map(key, options))) > 1), lambda o: o.id)
        rows = [replace(row, after=after) for row in _rows(options, key, self.layout)]
        return Menu(self.game, self.decision, self.layout, rows, top=False)

    @property
    def folded(self) -> list[Option]:
        main = _main(self.game, self.decision)
        return [chosen for chosen in self.decision.options if chosen not in main]

    @property
    def default(self) -> str | None:
        """The id of the option that Enter takes."""
        return likeliest(self.game, self.decision) if self.top else None

    def way_to(self, chosen: Option) -> str:
        """What to type for an option."""
        alone = (str(at) for at, row in enumerate(self.rows, 1) if row.options == (chosen,) and not row.after)
        return next(alone, f"`{chosen.id}`")

    def lines(self) -> list[Line]:
        if self.decision.kind in THROWN:
            return []
        default, plain = self.default, self.layout.plain
        lines = [
            numbered(number, row.label, self._aside(row), [o.id for o in row.options] == [default], plain)
            for number, row in enumerate(self.rows, 1)
        ]
        if not self.top:
            return [*lines, Line("Enter goes back.", "quiet", lead=self._indent)]
        return lines + self._locked() + self._hint()

    @property
    def _indent(self) -> str:
        return "" if self.layout.plain else "     "

    def _aside(self, row: Row) -> str:
        game, decision = self.game, self.decision
        if row.after and (standing := standing_still(game)) and standing.decision:
            game, decision = standing, standing.decision
        if len(row.options) == 1:
            return note(game, decision, row.options[0], self.layout)
        names = list(dict.fromkeys(filter(None, (_target_name(game, chosen) for chosen in row.options))))
        if len(names) < 2:
            return f"{len(row.options)} ways"
        return ", ".join(names[:4]) + (f" and {len(names) - 4} more" if names[4:] else "")

    def _locked(self) -> list[Line]:
        if self.decision.kind not in ("place", "choice"):
            return []
        barred = self.decision.barred()
        dear = [it for it in barred if it.action.wares]
        lead = "Locked: " if self.layout.plain else "  -  "
        lines = [Line(f"{it.label}: {it.reason}", "quiet", lead=lead) for it in barred if it not in dear]
        if dear:
            wares = ", ".join(it.label.removeprefix("Buy ") for it in dear)
            lines.append(Line(f"Too dear: {wares}", "quiet", lead=lead))
        return lines

    def _hint(self) -> list[Line]:
        if not (folded := self.folded):
            return []
        hidden = {it.action for it in folded} - {it.action for row in self.rows for it in row.options}
        typed = [f"`{it.verb}`" for it in sorted(hidden, key=lambda it: it.prompted) if it.prompted][:3]
        rollers = all(isinstance(chosen.target, Pick) for chosen in folded)
        text = "`more` lets someone else roll." if rollers else f"Or type {listed([*typed, '`more`'], 'or')}."
        always = " Add ! for every round." if helping(self.game, self.decision) else ""
        return [Line(text + always, "quiet", lead=self._indent)]


def standing_still(game: Game) -> Game | None:
    """At a move in a chase: a copy of the game at the same person's action, had they held their position."""
    decision = game.decision
    if not decision or decision.kind != "turn":
        return None
    copy = game.fork(Luck(0))
    copy.choose(STAY_PUT.id)
    following = copy.decision
    same = following and following.kind == "action" and following.actor.id == decision.actor.id
    return copy if same and copy.world.beat == game.world.beat else None


def label_of(chosen: Option, layout: Layout) -> str:
    if isinstance(chosen.target, Keep):
        return f"Keep the {layout.card(chosen.target.card)}"
    return chosen.action.plainly or chosen.label.replace(", to The ", ", to the ")


def _main(game: Game, decision: Decision) -> list[Option]:
    """What the menu shows without `more`."""
    shown = (likeliest(game, decision), helping(game, decision))
    return [chosen for chosen in decision.options if not chosen.minor or chosen.id in shown]


def _by_verb(chosen: Option) -> str:
    return chosen.verb if chosen.action.heading else chosen.id


def _rows(options: Iterable[Option], key: Callable[[Option], str], layout: Layout) -> list[Row]:
    """The largest groups close up first, and only until the menu is short enough."""
    groups: dict[str, list[Option]] = {}
    for chosen in options:
        groups.setdefault(key(chosen), []).append(chosen)
    count, closed = sum(map(len, groups.values())), set()
    shelves = {name for name, group in groups.items() if group[0].action.wares and len(groups) > 1}
    for name, group in sorted(groups.items(), key=lambda item: -len(item[1])):
        if len(group) > 1 and (count > MOST_ROWS or (len(group) > MOST_WARES and name in shelves)):
            closed.add(name)
            count -= len(group) - 1
    rows = []
    for name, group in groups.items():
        if name in closed:
            rows.append(Row(f"{_heading(group, name)}...", tuple(group)))
        else:
            rows += [Row(label_of(chosen, layout), (chosen,)) for chosen in group]
    return rows


def _heading(group: list[Option], name: str) -> str:
    if name == group[0].verb and group[0].action.heading:
        return group[0].action.heading
    if name == group[0].verb and isinstance(group[0].target, Pick):
        return "Have someone else roll"
    columns = zip(*(chosen.label.partition(" (")[0].split() for chosen in group), strict=False)
    shared = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    return " ".join(shared).removesuffix(" with").rstrip(",:") or group[0].label


def _target_name(game: Game, chosen: Option) -> str:
    world = game.world
    if isinstance(chosen.target, Trade):
        return game.content.items[chosen.target.item].name
    named = world.people.get(chosen.at) or world.rides.get(chosen.at)
    return named.name if named else ""
