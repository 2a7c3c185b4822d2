"""A Dramatic Task from its opening to its grades, and its rounds when there is no fight."""

from msgspec.structs import replace

from solo.model import (
    NO_STAKE,
    RARE,
    SHARED,
    USUAL,
    Action,
    Closing,
    Decision,
    Option,
    Person,
    Stake,
    TaskAttempt,
)
from solo.model.events import Acted, RoundBegan, SceneOpened
from solo.odds.estimate import fitness
from solo.rules.core.answers import PASS, ROLL_FOR_TOKENS, SUPPORT
from solo.rules.core.dealing import deal
from solo.rules.core.durations import next_round
from solo.rules.core.support import MOST_SUPPORT, support, support_stake
from solo.rules.core.usage import Usage, do_kindness, kindness_stake, kindnesses
from solo.rules.story.outcomes import play
from solo.rules.story.party import add_to_counter
from solo.rules.story.text import tell
from solo.rules.table import Beat, Table, ask
from solo.rules.task import tokens
from solo.rules.task.approaches import begin_round, choose_approach, face_club
from solo.rules.task.races import next_up, open_race

LEAD = Action("lead", names_roller=True)
ROLL = ROLL_FOR_TOKENS.option("Roll for tokens")
SIT_OUT = PASS.option("Pass, and lose only this round")
WAIT = Action("wait", prompted=11).option("Let the others go first", rarity=RARE)


def open_task(table: Table, id_: str, present: list[Person]) -> Beat[TaskAttempt]:
    task = table.content.tasks[id_]
    table.report(SceneOpened(id_, "task", task.name))
    tell(table, task.text)
    crew = tuple(
        who.id for who in [who for who in present if who.id in map(table.world.playing, task.crew)] or present
    )
    start = tokens.begin_step(table, task.parts[0], None)
    attempt = TaskAttempt(id_, crew, dict.fromkeys(crew if task.own_tokens else (SHARED,), start))
    attempt.rivals = open_race(table, id_)
    yield from find_leader(table, attempt)
    return attempt


def _working(table: Table, attempt: TaskAttempt) -> list[Person]:
    """The crew who are on their feet and have not left a fight."""
    fight = table.world.fight
    people = (table.world.people[id_] for id_ in attempt.crew if not (fight and fight.marker_of(id_).out))
    return [who for who in people if who.standing]


def _weakest_first(table: Table, attempt: TaskAttempt) -> list[Person]:
    return sorted(_working(table, attempt), key=lambda who: _chances(table, attempt, who))


def _chances(table: Table, attempt: TaskAttempt, who: Person) -> float:
    return fitness(*(tokens.token_roll(table, attempt, who, penalties) for penalties in ((), (tokens.CLUB,))))


def find_leader(table: Table, attempt: TaskAttempt) -> Beat[None]:
    """Choose a leader if the task needs one: at the start, or when the last has fallen or left."""
    if attempt.rivals:
        yield from find_leader(table, attempt.rivals)
    if tokens.task_of(table, attempt).mode != "lead":
        return
    leads = any(who.id == attempt.leader for who in _working(table, attempt))
    if leads or not (crew := _weakest_first(table, attempt)):
        return
    if attempt.side == "foes":
        attempt.leader = crew[-1].id
    else:
        options = [LEAD.option(f"{who.name} leads", who, who.id) for who in reversed(crew)]
        decision = Decision(
            "leader", table.world.leader, "Who leads? The others can Support.", options, options[0].id
        )
        decision.stake = lambda chosen: tokens.token_stake(table, attempt, chosen.target)
        answer = yield from ask(decision)
        attempt.leader = answer.target.id


def in_order(table: Table, attempt: TaskAttempt) -> tuple[str, ...]:
    """Helpers go before those whom they can help."""
    crew = sorted(_weakest_first(table, attempt), key=lambda who: tokens.may_roll(table, attempt, who))
    return tuple(who.id for who in crew)


def task_beat(table: Table, attempt: TaskAttempt) -> Beat[None]:
    world, side = table.world, next_up(table, attempt)
    if tokens.settled(table, attempt) or (
        not side and attempt.round >= tokens.task_of(table, attempt).rounds
    ):
        yield from _close(table, attempt)
        return
    if not side:
        yield from _new_round(table, attempt)
    elif attempt.choosing:
        yield from choose_approach(table, attempt)
        attempt.order = in_order(table, attempt)
    else:
        who, side.order = world.people[side.order[0]], side.order[1:]
        yield from _turn(table, side, who)
    side = next_up(table, attempt)
    if world.top is attempt and side and not attempt.choosing and side.order[0] not in side.waited:
        table.trigger("turn-start", world.people[side.order[0]])  # Responses come as this beat ends.


def _new_round(table: Table, attempt: TaskAttempt) -> Beat[None]:
    everyone = [table.world.people[id_] for side in attempt.both for id_ in side.crew]
    begin_round(table, attempt)
    table.report(RoundBegan(attempt.round, tokens.task_of(table, attempt).rounds))
    for who in everyone:
        next_round(table, who)
    yield from find_leader(table, attempt)

    def exposed(who: Person) -> bool:
        return tokens.may_roll(table, attempt.of(who), who)

    yield from deal(table, attempt, [who for who in everyone if who.standing], True, exposed)
    for side in attempt.both:
        side.order = () if side.side == "foes" and tokens.settled(table, side) else in_order(table, side)


def _close(table: Table, attempt: TaskAttempt) -> Beat[None]:
    world = table.world
    world.stack.pop()
    for id_ in attempt.crew:
        world.people[id_].leave_scene()
    if attempt.rivals:
        world.dismiss_foes()
    closing = yield from grade(table, attempt)
    if attempt.decides and isinstance(fight := world.stack[-1], Closing):
        fight.verdict = closing.verdict
    world.stack.append(closing)


def _turn(table: Table, attempt: TaskAttempt, who: Person) -> Beat[None]:
    people = table.world.people
    if who.id not in attempt.waited:
        yield from face_club(table, attempt, who)
    if not who.standing:
        return
    rolls = tokens.may_roll(table, attempt, who)
    others = [people[id_] for id_ in reversed(attempt.order) if tokens.may_roll(table, attempt, people[id_])]
    others = [] if who.id in attempt.freed else others  # They took the way out so as to roll.
    risky = rolls and tokens.complicated(attempt, who)
    options: list[Option[Person | Usage | None]] = [ROLL] if rolls else []
    options += [SUPPORT.option(f"Support {o.name}", o, o.id) for o in others if o.support < MOST_SUPPORT]
    options += _powers(table, attempt, who, others)
    if risky or not rolls:
        options.append(SIT_OUT)
    if rolls and others and who.id not in attempt.waited:
        options.append(WAIT)

    def stake(chosen: Option[Person | Usage | None]) -> Stake:
        if isinstance(chosen.target, Usage):
            return kindness_stake(table, who, chosen.target)
        if friend := chosen.target:
            return support_stake(tokens.task_support_roll(table, attempt, who, friend), friend)
        return tokens.token_stake(table, attempt, who) if chosen is ROLL else NO_STAKE

    prompt = f"{who.name} holds a Club." if risky else f"{who.name}'s turn."
    own_tokens = SHARED not in attempt.progress
    casts = any(isinstance(it.target, Usage) for it in options)
    routine = not casts and (not rolls or (own_tokens and not risky))
    default = None if risky else options[0].id
    answer = yield from ask(Decision("task", who, prompt, options, default, routine, stake))
    if answer is WAIT:
        attempt.order += (who.id,)
        attempt.waited += (who.id,)
        return
    yield from _act(table, attempt, who, answer, rolls)


def _act(
    table: Table, attempt: TaskAttempt, who: Person, answer: Option[Person | Usage | None], rolls: bool
) -> Beat[None]:
    if answer is ROLL:
        yield from tokens.roll_for_tokens(table, attempt, who)
    elif isinstance(answer.target, Usage):
        yield from do_kindness(table, who, answer.target)
    elif friend := answer.target:
        table.report(Acted(who, SUPPORT, friend.name))
        yield from support(table, tokens.task_support_roll(table, attempt, who, friend), friend)
    elif rolls:
        table.report(Acted(who, PASS))
    who.support = 0


def _powers(table: Table, attempt: TaskAttempt, who: Person, others: list[Person]) -> list[Option[Usage]]:
    """Those that would help someone who is still to roll, with the Trait that they will roll."""

    def helps(usage: Usage) -> bool:
        trait = tokens.token_roll(table, attempt, usage.on).trait_id
        has_it = any(it.name == usage.asset.name for it in usage.on.running)
        return not has_it and all(trait in (it.traits or (trait,)) for it in usage.effects)

    return [
        replace(it, rarity=USUAL) for it in kindnesses(table, who, others, lasting=True) if helps(it.target)
    ]


def grade(table: Table, attempt: TaskAttempt) -> Beat[Closing]:
    """Play what the tokens have earned, person by person and in all."""
    task, then = tokens.task_of(table, attempt), None
    total = sum(tokens.earned(task, progress) for progress in attempt.progress.values())
    if task.counter:
        add_to_counter(table, task.counter, total)
    for id_, progress in attempt.progress.items():
        if id_ != SHARED:
            outcome = task.on_each.success if tokens.did_well(task, progress) else task.on_each.failure
            then = (yield from play(table, outcome, table.world.people[id_])) or then
    reached = max((g for g in task.grades if g.tokens <= total), key=lambda g: g.tokens, default=None)
    then = (yield from play(table, reached, tokens=str(total))) or then
    if task.race and tokens.outraced(attempt):
        then = (yield from play(table, task.race.won)) or then
    return Closing(attempt.scene, tokens.task_verdict(task, attempt), attempt.round, total, then)
