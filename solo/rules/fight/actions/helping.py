"""Actions that do no harm themselves: Tests, Support, and rolling for a task's tokens."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from solo.model import ANY, Content, Contest, Marker, Person, Roll, Score, Stake, TaskAttempt
from solo.model.events import Acted
from solo.model.options import HANDY, RARE, USUAL, Option
from solo.model.sheet import Sheet
from solo.rules.core.answers import ROLL_FOR_TOKENS, SUPPORT
from solo.rules.core.conditions import VULNERABLE
from solo.rules.core.support import MOST_SUPPORT, support, support_roll, support_stake
from solo.rules.core.traits import trait_roll
from solo.rules.fight.actions.base import FightAction, Turn
from solo.rules.fight.consequences import Afflict, Shake
from solo.rules.fight.handling import manoeuvring_skill
from solo.rules.fight.track import aboard, exposed
from solo.rules.table import Beat
from solo.rules.task import tokens

SUPPORT_REACH = 1


class RollForTokens(FightAction[TaskAttempt], like=ROLL_FOR_TOKENS):
    """Work at the task, in the thick of the fight."""

    rank = 10

    def options(self, turn: Turn, subject: None) -> Iterable[Option[TaskAttempt]]:
        attempt = turn.fight.attempt_of(turn.who)
        may = attempt and tokens.may_roll(turn.table, attempt, turn.who)
        return [self.option("Roll for tokens", attempt)] if attempt and may else ()

    def lacking(self, turn: Turn) -> str:
        return turn.says("{who} [have] no tokens to roll for just now")

    def stake(self, turn: Turn, target: TaskAttempt) -> Stake:
        return tokens.token_stake(turn.table, target, turn.who, turn.penalties)

    def play(self, turn: Turn, target: TaskAttempt) -> Beat[None]:
        return tokens.roll_for_tokens(turn.table, target, turn.who, turn.penalties)


class Jibe(Struct, frozen=True):
    """By id, as a Shot is."""

    victim: str
    skill: str


class Test(FightAction[Jibe]):
    """Put a foe off with a taunt, a threat or a trick."""

    verb, words, heading, order = "test", "rattle distract jeer", "Test a foe", "test"
    rank, prompted, briefly = 50, 6, "rattle {target}"
    because = "It puts them off, and nothing else would do more."
    tells = ("{who} [try] to rattle {target}{how}.", "{who} [try] to put {target} off{how}.")
    misses = ("It <fall> flat.", "It <make> no impression.")

    def subjects(self, turn: Turn) -> list[Marker]:
        return turn.fight.opponents(turn.marker)

    def options(self, turn: Turn, subject: Marker) -> Iterable[Option[Jibe]]:
        table, cards, sheet = turn.table, turn.cards_to(subject), turn.table.sheet(turn.who)
        options: list[Option[Jibe]] = []
        for victim in exposed(table, subject):
            options += _jibes(self, table.content, sheet, table.sheet(victim), victim.id, victim.name, cards)
        return options

    def lacking(self, turn: Turn) -> str:
        return f"Nobody is near enough to Test; {turn.apart}"

    def stake(self, turn: Turn, target: Jibe) -> Stake:
        table, victim = turn.table, turn.table.world.people[target.victim]
        modifiers = (("Vulnerable", VULNERABLE if victim.vulnerable else 0), *turn.penalties)
        attribute = table.sheet(victim).linked(target.skill, table.content.skills[target.skill].attribute)
        contest = Contest(
            trait_roll(table, turn.who, target.skill, "test", modifiers, raises=ANY),
            trait_roll(table, victim, attribute, "resist", situations=("tested",)),
        )
        return Stake(contest, win=[Afflict(victim)], raise_=[Shake(victim, turn.who)])

    def begin(self, turn: Turn, target: Jibe, stake: Stake) -> None:
        victim, skill = turn.table.world.people[target.victim], turn.table.content.skills[target.skill]
        turn.table.report(Acted(turn.who, self, victim.name, skill.name))

    def play(self, turn: Turn, target: Jibe) -> Beat[None]:
        score = yield from super().play(turn, target)
        if isinstance(score, Score) and score.successes:
            turn.table.trigger("test-won", turn.who, turn.table.world.people[target.victim])


@lru_cache(maxsize=4096)
def _jibes(
    test: Test, content: Content, sheet: Sheet, theirs: Sheet, at: str, name: str, cards: int
) -> list[Option[Jibe]]:
    """Only a skill that someone has made a point of, and that is not everyone's, is put forward."""
    options = []
    for id_, skill in content.skills.items():
        immune = theirs.effects.total("immune", skill.attribute, ("tested",)) > 0
        if skill.test_reach is not None and cards <= skill.test_reach and not immune:
            rarity = USUAL if sheet.traits[id_].trained and not skill.core else RARE
            options.append(test.option(f"Test {name} with {skill.name}", Jibe(at, id_), at, id_, "", rarity))
    return options


class Support(FightAction[Person], like=SUPPORT):
    """Help a friend nearby with their next roll."""

    rank = 60

    def subjects(self, turn: Turn) -> list[Marker]:
        marker, distance = turn.marker, turn.fight.ground.distance
        side = turn.fight.side(marker.side)
        return [it for it in side if distance(marker.spot, it.spot) <= SUPPORT_REACH] if side[1:] else side

    def options(self, turn: Turn, subject: Marker) -> Iterable[Option[Person]]:
        table, attempt = turn.table, turn.fight.attempt_of(turn.who)
        for friend in aboard(table, subject) if subject.crew != (turn.who.id,) else ():
            if friend is not turn.who and friend.support < MOST_SUPPORT:
                rarity = USUAL if attempt and tokens.on_task(table, attempt, friend) else HANDY
                yield self.option(f"Support {friend.name}", friend, friend.id, rarity=rarity)

    def lacking(self, turn: Turn) -> str:
        return "No friend who could use it is near enough"

    def stake(self, turn: Turn, target: Person) -> Stake:
        return support_stake(self._roll(turn, target), target)

    def play(self, turn: Turn, target: Person) -> Beat[None]:
        turn.table.report(Acted(turn.who, self, target.name))
        return support(turn.table, self._roll(turn, target), target)

    def _roll(self, turn: Turn, friend: Person) -> Roll:
        """With the task's skills; otherwise with Notice, or with what the friend steers or fights by."""
        table, fight, who = turn.table, turn.fight, turn.who
        if (attempt := fight.attempt_of(friend)) and tokens.on_task(table, attempt, friend):
            return tokens.task_support_roll(table, attempt, who, friend, turn.penalties)
        theirs = fight.marker_of(friend.id)
        skills = ["notice", *(table.content.weapons[id_].skill for id_ in friend.weapons)]
        if fight.ground.chase and theirs.crew[0] == friend.id:
            skills = ["notice", manoeuvring_skill(table, theirs)]
        return support_roll(table, who, skills, turn.penalties, ())
