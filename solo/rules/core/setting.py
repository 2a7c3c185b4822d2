"""What the scene itself brings to every roll in it."""

from solo.model import Content, Modifier
from solo.model.content.fields import Light, Situation
from solo.model.sheet import Sheet

DARKNESS: dict[Light, Modifier] = {
    "dim": ("dim light", -2),
    "dark": ("dark", -4),
    "pitch-dark": ("pitch dark", -6),
}


def setting_of(content: Content, fight: str | None) -> tuple[Situation, ...]:
    """That of a fight. A task or route passes its own, since its odds are shown before it begins."""
    scene = fight and (content.chases.get(fight) or content.battles[fight])
    return (*scene.situations, *lit(scene.light)) if scene else ()


def lit(light: Light | None) -> tuple[Situation, ...]:
    return (light,) if light else ()


def darkness(sheet: Sheet, situations: tuple[Situation, ...]) -> list[Modifier]:
    """The penalty for bad light, and as much of it back as their eyes give."""
    for light, penalty in DARKNESS.items():
        if light in situations:
            eyes = sheet.effects.best("darkness", "", situations)
            return [penalty, (eyes[0], min(eyes[1], -penalty[1]))] if eyes else [penalty]
    return []
