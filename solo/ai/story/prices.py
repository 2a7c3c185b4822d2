"""What Bennies and Wounds cost within a scene, by what is left of the scene and of the adventure."""

from solo.ai.story.resources import BENNY, future_at
from solo.ai.story.unlocks import stake_of
from solo.model import Person
from solo.rules.core.bennies import bennies
from solo.rules.table import Table

IN_A_FIGHT = 0.03
"""A Benny that there is still time to spend well."""
LEAST_STAKE = 0.12


class Prices:
    """In shares of the scene."""

    def __init__(self, table: Table, who: Person, scene: str, rounds: float = 0) -> None:
        held, world = bennies(table, who), table.world
        future = 0.0 if who.guest or world.alone else future_at(table)
        stake = max(LEAST_STAKE, stake_of(table.content, world.adventure, scene)) if future else 1.0
        self.stake = stake
        """The scene, as a share of the adventure."""
        self.afterwards = BENNY * future / stake
        """Of a Benny that is left when the scene ends."""
        self.benny = max(self.afterwards, IN_A_FIGHT * min(1.0, rounds / (held + 0.5)))
        self.lasting = 1 + 0.1 * future / stake
        """Harm that is carried out of the scene counts for so many times more."""
