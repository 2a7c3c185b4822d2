"""A game set up from a few lines of TOML, and played with scripted dice and cards.

Dice are listed in the order that they are thrown: the Trait die and its aces, then the Wild Die and its aces.
A rule that throws one die more or fewer than the script holds fails the test.
"""

import tomllib
from functools import cache

from solo.base.cards import is_club, is_joker, parse
from solo.engine import Game, Start
from solo.model.decisions import BENNY_KINDS
from solo.model.rolls import Contest
from solo.packs import Recipe, merged
from solo.packs.draft import Draft, stacked
from solo.rules.fight.blows import Crash, Hit

CAST = """
[adventures.trial]
name = "Trial"
party = ["hero"]
start = "camp"

[places.camp]
name = "Camp"

[places.town]
name = "Town"

[endings]
won.result = "win"
lost.result = "loss"

[characters]
hero = { name = "Hero", wild_card = true, skills = { driving = "d8", fighting = "d8", shooting = "d8" } }
pal = { name = "Pal", wild_card = true, skills = { driving = "d6", fighting = "d6", shooting = "d6" } }
mate = { name = "Mate", wild_card = true }
hand = { name = "Hand" }
rival = { name = "Rival", wild_card = true, skills = { driving = "d8", fighting = "d8", shooting = "d8" } }
goon = { name = "Goon", skills = { driving = "d6", fighting = "d6", shooting = "d6" } }

[weapons]
gun = { name = "Gun", skill = "shooting", damage = "2d12", range = [10, 20, 40] }

[vehicles]
car = { name = "Car", skill = "driving", top_speed = 50, toughness = 12, armor = 2, seats = 4, cover = 4 }
van = { name = "Van", skill = "driving", top_speed = 50, toughness = 12, armor = 2, seats = 4, cover = 4 }
nag = { name = "Nag", skill = "riding", mount = true, size = 2, top_speed = 8, toughness = 7 }
"""

CHASE = """
adventures.trial = { vehicle = "car", start = "run" }

[chases.run]
name = "Run"
party = { card = 3 }
foes = [{ vehicle = "van", crew = ["rival"], card = 1 }]
"""
ALONGSIDE = "chases.run.party.card = 1"
ARMED = """
characters.hero.weapons = ["gun"]
characters.pal.weapons = ["gun"]
characters.rival.weapons = ["gun"]
"""
BATTLE = """
adventures.trial.start = "brawl"

[battles.brawl]
name = "Brawl"
party = { card = 3 }
foes = [{ crew = ["rival"], card = 3 }]
"""
TASK = """
adventures.trial.start = "job"
tasks.job = { name = "Job", skills = ["driving"] }
"""
LEG = """
adventures.trial.party = ["hero", "pal", "mate", "kin"]
characters.kin = { name = "Kin", wild_card = true }
routes.road = { name = "Road", from = "camp", to = "town", days = 4 }
"""


def party(*ids):
    return f"adventures.trial.party = {list(ids)}"


def edges(*ids, who="hero"):
    return f"characters.{who}.edges = {list(ids)}"


def hindrances(*ids, who="hero"):
    return f"characters.{who}.hindrances = {list(ids)}"


@cache
def _core():
    return stacked(Recipe("core"))


@cache
def content_of(*texts):
    """The core pack, the cast above, and `texts`, each laid over the last key by key."""
    draft = Draft(_core(), merged(*map(tomllib.loads, (CAST, *texts))))
    assert not draft.faults, draft.faults
    return draft.content


class Script:
    """Cards that are not scripted come high to low, with no Clubs or Jokers: the party acts first.

    Picks that are not scripted are 0, so a line's Chase Cards run Clubs, Diamonds, Hearts, Spades.
    """

    seed = 0

    def __init__(self):
        self.dice, self.cards, self.picks = [], [], []

    def add(self, dice, cards, picks):
        self.dice += dice
        self.cards += map(parse, cards.split())
        self.picks += picks

    def die(self, sides, who, what):
        assert self.dice, f"The script has no d{sides} for {what}."
        assert self.dice[0] <= sides, f"The d{sides} for {what} cannot show {self.dice[0]}."
        return self.dice.pop(0)

    def card(self, left, who, what):
        if self.cards:
            assert self.cards[0] in left, "That card is not in the deck."
            return self.cards.pop(0)
        return max(left, key=lambda card: (not is_club(card) and not is_joker(card), card))

    def pick(self, count):
        return self.picks.pop(0) if self.picks else 0


class Trial:
    """Offers of a Benny are turned down, but for the kinds named in `asks`."""

    def __init__(self, *texts, dice=(), cards="", picks=(), asks=(), play="trial"):
        self.script, self.asks = Script(), asks
        self.script.add(dice, cards, picks)
        self.game = Game.start(content_of(*texts), Start(play), self.script)
        self.table, self.events = self.game.table, list(self.game.events)
        self._settle()

    def _settle(self):
        while (asked := self.game.decision) and asked.kind in BENNY_KINDS and asked.kind not in self.asks:
            self.events += self.game.choose("take" if asked.kind == "soak" else "keep")
        assert not self.script.dice, f"{self.script.dice} were never thrown."

    def do(self, option_id, *dice, cards="", picks=()):
        assert option_id in self.options, f"{self.asked} offers {self.options}."
        self.script.add(dice, cards, picks)
        self.events += self.game.choose(option_id)
        self._settle()
        return self

    def idle(self, until=None, kind=None):
        """Everyone does nothing, until that person is asked something (of that kind) or the fight ends."""
        while self.fight:
            asked_kind, actor = self.asked
            if actor == until and kind in (None, asked_kind):
                return self
            self.do(next(id_ for id_ in ("stay", "pass", "wait") if id_ in self.options))
        assert until is None, f"{until} was never asked."
        return self

    def run(self, rule, *dice, answers=()):
        """Play one rule by itself. It must ask for exactly these answers."""
        self.script.add(dice, "", ())
        told, left, answer = len(self.table.events), list(answers), None
        try:
            while True:
                decision = rule.send(answer)
                assert left, f"Nothing was to be asked, but: {decision.prompt}"
                answer = decision.find(left.pop(0))
                assert answer, f"{decision.prompt} offers {decision.options}."
        except StopIteration as stop:
            assert not left, f"{left} were never asked for."
            assert not self.script.dice, f"{self.script.dice} were never thrown."
            self.events += self.table.events[told:]
            return stop.value

    def __getitem__(self, id_):
        return self.world.people.get(id_) or self.world.rides[id_]

    @property
    def world(self):
        return self.game.world

    @property
    def fight(self):
        return self.world.fight

    @property
    def asked(self):
        return self.game.decision.kind, self.game.decision.actor.id

    @property
    def options(self):
        return [option.id for option in self.game.decision.options]

    @property
    def barred(self):
        return {barred.verb: barred.reason for barred in self.game.decision.barred()}

    @property
    def verdict(self):
        """How the last scene to close has ended, if one has."""
        closed = self.told("scene-closed")
        return closed[-1].verdict if closed else None

    def told(self, kind):
        return [event for event in self.events if event.kind == kind]

    def rolls(self, purpose):
        return [event.result.roll for event in self.told("roll") if event.result.roll.purpose == purpose]

    def marker(self, id_):
        return self.fight.marker(id_)

    def card_of(self, id_):
        return self.marker(id_).spot[1]

    def stake(self, option_id):
        assert option_id in self.options, f"{self.asked} offers {self.options}."
        return self.game.decision.stake(self.game.decision.find(option_id))

    def modifiers(self, option_id):
        """Those on the roll that an option leads to."""
        return dict(self.roll(option_id).modifiers)

    def roll(self, option_id):
        """The chooser's own."""
        roll = self.stake(option_id).roll
        return roll.roll if isinstance(roll, Contest) else roll

    def damage(self, option_id):
        """What an attack would roll, on a hit."""
        return self.stake(option_id).find(Hit).damage(self.table)

    def crash(self, option_id):
        """The damage that a Ram would deal, and take."""
        crash = self.stake(option_id).find(Crash)
        return crash.dealt(self.table), crash.taken(self.table)
