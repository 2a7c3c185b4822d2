"""What the pack says of a fight."""

from solo.model import Fight, Person
from solo.model.content.fields import Goal
from solo.model.content.scenes import Battle, Chase
from solo.rules.fight.track import PURSUED
from solo.rules.story.text import tell
from solo.rules.table import Table


def scene_of(table: Table, fight: Fight) -> Chase | Battle:
    return (table.content.chases if fight.ground.chase else table.content.battles)[fight.scene]


def narrate(table: Table, fight: Fight, moment: str, who: Person, target: str = "the other side") -> None:
    if table.flavour is not None:
        told = (text for key, text in scene_of(table, fight).narration.items() if key == moment)
        tell(table, next(told, ""), who, passing=True, target=target)


def lasting_out_wins(scene: Chase | Battle) -> bool:
    """The party has only to be still going when the rounds run out."""
    return party_goal(scene) in PURSUED and not scene.on.timeout


def party_goal(scene: Chase | Battle) -> Goal:
    return scene.party.goal or ("escape" if isinstance(scene, Chase) else "defeat")
