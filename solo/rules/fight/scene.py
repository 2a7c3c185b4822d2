"""What the pack says of a fight."""

from solo.model.content.fields import Goal
from solo.model.content.scenes import Battle, Chase, Moment
from solo.model.frames import Fight
from solo.model.people import Person
from solo.rules.story.text import tell
from solo.rules.table import Table


def scene_of(table: Table, fight: Fight) -> Chase | Battle:
    return (
        table.content.battles[fight.scene] if fight.layout == "battle" else table.content.chases[fight.scene]
    )


def narrate(table: Table, fight: Fight, moment: Moment, who: Person, target: str = "the other side") -> None:
    if table.flavour is not None:
        tell(table, scene_of(table, fight).narration.get(moment, ""), who, target=target)


def party_goal(scene: Chase | Battle) -> Goal:
    return scene.party.goal or ("escape" if isinstance(scene, Chase) else "defeat")
