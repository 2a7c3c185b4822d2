"""Making a hero: from an archetype, or step by step."""

from collections.abc import Iterable
from itertools import chain, count

from msgspec.structs import replace

from solo.base.text import capital
from solo.builder import menus, profile
from solo.builder.picks import Edges, Hindrances, Picks, Powers, Weapons
from solo.builder.ratings import Attributes, Skills
from solo.builder.steps import Step
from solo.console.basic import Console
from solo.console.board import Item
from solo.console.lines import Line
from solo.model import Content, UsageError, counted, listed
from solo.model.content.cast import Character
from solo.rules.core import making

NAMES = ("Robin", "Marlow", "Sunniva", "Teague")
PRONOUNS = ("they", "she", "he")
LONGEST_NAME, LONGEST_BACKGROUND = 40, 300
COMMANDS = ("back", "clear", "done", "help", "quit")
AT_ANY_STEP = ("archetype", "pronouns", "background", "list")
HELP = (
    "Enter spends what is left of a step for you, `done` goes on as it is, `clear` starts it again, `back` "
    "goes back and `quit` leaves. `? NAME` explains one thing, and `list` all of them. At any step, "
    "`archetype` offers ready-made heroes, and `pronouns she` and `background TEXT` say who this one is."
)
_AT_THE_END = "Or type `background TEXT`, `pronouns WORD`, `archetype`, or a step: `skills`."

NAME, KIND, FIRST_STEP = range(3)


class HeroBuilder:
    """Every way of asking raises EOFError if the player leaves.

    Piped lines are a name and then the steps. Whatever else is asked at a keyboard, they can give by a word.
    """

    def __init__(
        self,
        console: Console,
        content: Content,
        companions: Iterable[Character] = (),
        core: Content | None = None,
        at_a_keyboard: bool = False,
    ) -> None:
        """`core` is the part of `content` that is not from the player's own pack or party file."""
        self.console, self.content, self.at_a_keyboard = console, content, at_a_keyboard
        self.companions = list(companions)
        self.taken = {it.name.casefold() for it in self.companions}
        names = chain(NAMES, (f"Hero {number}" for number in count(1)))
        self.hero = making.blank_hero(next(name for name in names if name.casefold() not in self.taken))
        kinds = (Hindrances, Attributes, Skills, Edges, Powers, Weapons)
        self.steps = [step(content, core or content) for step in kinds]
        self.review = FIRST_STEP + len(self.steps)

    def run(self, name: str = "") -> Character:
        """With a `name`, that is not asked."""
        at = KIND if name and self._named(name) else NAME
        while at <= self.review:
            if at < FIRST_STEP:
                at = self._name() if at == NAME else self._kind()
            else:
                at = self._review() if at == self.review else self._buy(at - FIRST_STEP)
        return self.hero

    def _read(self, words: Iterable[str] = ()) -> str:
        typed = self.console.read(completions=lambda _: (*words, *COMMANDS))
        if typed.lower() == "quit":
            raise EOFError
        return " ".join(typed.split())

    def _name(self) -> int:
        self.console.show(
            [Line("What is your hero called?", "question", gap=True, aside=f"Enter: {self.hero.name}")]
        )
        return KIND if self._named(self._read() or self.hero.name) else NAME

    def _named(self, name: str) -> bool:
        if name.lower() in COMMANDS or len(name) > LONGEST_NAME:
            self.console.say(f"First a name, of up to {LONGEST_NAME} letters.", "warning")
            return False
        if name.casefold() in self.taken:
            self.console.say(f"The party has a {name} already. Choose another name.", "warning")
            return False
        self.hero = replace(self.hero, name=name)
        return True

    def _kind(self) -> int:
        if not self.at_a_keyboard:
            self.console.say(
                "`archetype` offers ready-made heroes, in place of the steps that follow.", "quiet"
            )
            return FIRST_STEP
        if (at := self._archetype()) == NAME:
            return NAME
        items = [Item(it) for it in PRONOUNS]
        picked = menus.pick(self.console, f"Which pronoun does the story use for {self.hero.name}?", items)
        if picked is None:
            return KIND
        self.hero = replace(self.hero, pronouns=PRONOUNS[picked])
        return at

    def _archetype(self, typed: str = "") -> int:
        """Enter takes the first that the party lacks."""
        kinds = list(self.content.archetypes.values())
        items = [Item(it.name, it.text, self._strengths(it) if self.console.live else ()) for it in kinds]
        items.append(Item("Your own", "Choose everything, step by step."))
        lacking = (at for at, it in enumerate(kinds) if not any(_is_a(it, who) for who in self.companions))
        if typed:
            at: int | None = menus.meant(typed, [item.label for item in items])
        else:
            question = f"What kind of hero is {self.hero.name}?"
            at = menus.pick(self.console, question, items, default=next(lacking, 0), a_page=len(items))
        if at is None:
            return NAME
        if at == len(kinds):
            return FIRST_STEP
        own = {key: getattr(self.hero, key) for key in ("name", "pronouns", "text")}
        dice = {id_: making.attribute_die(kinds[at], id_) for id_ in self.hero.attributes}
        self.hero = replace(kinds[at], wild_card=True, attributes=dice, **own)
        faulty = (
            at for at in range(len(self.steps)) if self._fault(at)
        )  # A pack may have changed its Edges.
        return FIRST_STEP + next(faulty, len(self.steps))

    def _strengths(self, hero: Character) -> list[str]:
        return [
            profile.skills(self.content, hero, 4),
            profile.names(self.content, hero, "edges", "powers", "weapons"),
        ]

    def _aside(self, typed: str, here: int) -> int | None:
        """Where to go after a line that can be typed at any step. None if it is not one of those."""
        word, _, rest = typed.partition(" ")
        try:
            if word.lower() in ("archetype", "archetypes"):
                return here if (at := self._archetype(rest)) == NAME else at
            if word.lower() not in ("pronouns", "background"):
                return None
            key, most = (
                ("pronouns", LONGEST_NAME) if word.lower() == "pronouns" else ("text", LONGEST_BACKGROUND)
            )
            if not 0 < len(rest) <= most:
                example = "she" if key == "pronouns" else "Raised by lock-keepers."
                raise UsageError(
                    f"Give it on the same line, in up to {most} letters: {word.lower()} {example}"
                )
            self.hero = replace(self.hero, **{key: rest})
        except UsageError as error:
            self.console.say(str(error), "warning")
        return here

    def _buy(self, at: int) -> int:
        step, here = self.steps[at], FIRST_STEP + at
        steps = [it for it in self.steps if it.applies(self.hero)]
        if step not in steps:
            return here + 1
        title = f"{capital(step.title)} (step {steps.index(step) + 1} of {len(steps)})"
        self.console.show(
            [Line(title, "heading", gap=True), *step.menu(self.hero), Line(step.advice, gap=True)]
        )
        while True:
            self._tell(at)
            line = self._read([*step.names(), *AT_ANY_STEP])
            typed = line.lower()
            if (to := self._aside(line, here)) is not None:
                if to != here:
                    return to
            elif typed == "back":
                return self._before(at)
            elif typed in ("help", "?"):
                self.console.say(HELP, "quiet", gap=True)
                return here
            elif typed == "list":
                self.console.show(step.listing(self.hero))
            elif typed in ("", "done", "none", "clear"):
                self.hero = step.cleared(self.hero) if typed in ("clear", "none") else self.hero
                if typed != "clear" and (fault := self._fault(at)):
                    self.console.say(fault, "warning")
                elif typed != "clear":
                    self.hero = self.hero if typed else step.rounded_out(self.hero)
                    return here + 1
            else:
                self._obey(at, typed)

    def _before(self, at: int) -> int:
        earlier = [FIRST_STEP + n for n in range(at) if self.steps[n].applies(self.hero)]
        return earlier[-1] if earlier else KIND if self.at_a_keyboard else NAME

    def _tell(self, at: int) -> None:
        step, hero = self.steps[at], self.hero
        state = f"{capital(step.title)}: {step.chosen(hero)}. {step.left(self._so_far(at, hero))}"
        rounded = step.rounded_out(hero)
        enter = f"Enter makes that {step.chosen(rounded)}. `done` goes on as it is."
        hint = "Enter goes on." if rounded == hero else enter
        self.console.show([Line(state.strip(), "question"), Line(hint, "quiet")])

    def _obey(self, at: int, typed: str) -> None:
        step = self.steps[at]
        try:
            if typed.startswith(("?", "help ")):
                id_ = step.named(typed.removeprefix("?").removeprefix("help").strip())
                self.console.say(f"{step.names()[id_]}: {step.about(self.hero, id_)}")
                return
            hero = step.take(self.hero, typed)
        except UsageError as error:
            self.console.say(f"{error} Nothing was changed.", "warning")
            return
        if refusal := self._refusal(at, hero):
            self.console.say(f"{refusal} Nothing was changed.", "warning")
            return
        new = [id_ for id_ in getattr(hero, step.field) if id_ not in getattr(self.hero, step.field)]
        self.hero = hero
        if isinstance(step, Picks):
            self.console.show(Line(f"{step.names()[id_]}: {step.about(hero, id_)}", "quiet") for id_ in new)

    def _refusal(self, at: int, hero: Character) -> str | None:
        """A hero left at fault by going back may always be made better, even if not yet good enough."""
        before, after = self._so_far(at, self.hero), self._so_far(at, hero)
        if why := making.forbidden(self.content, hero):
            return why
        known = making.unearned(self.content, before)
        if reasons := [it for it in making.unearned(self.content, after) if it not in known]:
            return " ".join(reasons)
        if self._spare(at, hero) < min(0, self._spare(at, self.hero)):
            return self._too_dear(self.steps[at], before, after)
        return None

    def _fault(self, at: int) -> str | None:
        """Why the hero cannot go on from this step."""
        hero = self._so_far(at, self.hero)
        unearned = making.unearned(self.content, hero) if isinstance(self.steps[at], Picks) else []
        if why := making.forbidden(self.content, hero) or " ".join(unearned):
            return f"{why} Name it to give it up, or go `back`."
        return (
            "Give something up first, or go `back` for a Hindrance."
            if self._spare(at, self.hero) < 0
            else None
        )

    def _too_dear(self, step: Step, before: Character, after: Character) -> str:
        had, has = making.purse(self.content, before), making.purse(self.content, after)
        cost = getattr(had, step.field) - getattr(has, step.field)
        price = counted(cost, "more Edge") if step.field == "edges" else counted(cost, "point")
        return (
            f"You cannot afford {price}: it would take {counted(-has.spare, 'more Hindrance point')}, "
            "which you can go `back` for."
            if has.earned - has.spare <= making.MOST_HINDRANCE_POINTS
            else f"You cannot afford {price}."
        )

    def _so_far(self, at: int, hero: Character) -> Character:
        """Without the later steps, which answer for themselves when their turn comes. Skills keep the Edges
        that change their price."""
        linking = tuple(id_ for id_ in hero.edges if self.content.edges[id_].links)
        for step in self.steps[at + 1 :]:
            hero = step.cleared(hero)
        return replace(hero, edges=linking) if isinstance(self.steps[at], Skills) else hero

    def _spare(self, at: int, hero: Character) -> int:
        return making.purse(self.content, self._so_far(at, hero)).spare

    def _review(self) -> int:
        hero, points = self.hero, making.purse(self.content, self.hero)
        head = Line(f"{hero.name} ({hero.pronouns})", "heading", gap=True)
        background = [Line(hero.text, lead="  ")] if hero.text else []
        self.console.show([head, *background, *profile.profile(self.content, hero)])
        left = {
            "attribute point": points.attributes,
            "skill point": points.skills,
            "free Edge": points.edges,
            "power": points.powers,
            "Hindrance point": points.spare,
        }
        if unspent := [counted(number, noun) for noun, number in left.items() if number > 0]:
            self.console.say(f"Unspent: {listed(unspent)}.", "warning")
        self.console.say("Enter keeps this hero; `back` changes something.", "question", gap=True)
        self.console.say(_AT_THE_END, "quiet")
        while (typed := self._read(AT_ANY_STEP[:-1])).lower() not in ("", "y", "yes", "done", "keep", "save"):
            if (to := self._aside(typed, self.review)) is not None:
                return to
            if typed.lower() in ("back", "n", "no"):
                return self._before(len(self.steps))
            if typed.lower() in (titles := [step.field for step in self.steps]):
                return FIRST_STEP + titles.index(typed.lower())
            self.console.say("Press Enter, or type `back`, `quit` or a step, such as `skills`.", "warning")
        return self.review + 1


def _is_a(archetype: Character, hero: Character) -> bool:
    return set(archetype.edges) <= set(hero.edges) and set(archetype.skills) <= set(hero.skills)
