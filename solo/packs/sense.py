"""Faults in content that is well formed, but that the rules could not play."""

from collections.abc import Callable, Iterator

from solo.model.content.pack import Content
from solo.packs.problems import Fault, Keys


def faults(
    content: Content, uses: list[tuple[str, str, Keys]], intact: Callable[[Keys], bool]
) -> Iterator[Fault]:
    for id_, adventure in content.adventures.items():
        keys = ("adventures", id_, "party")
        if intact(keys) and not any(content.characters[member].wild_card for member in adventure.party):
            yield Fault(keys, "The party needs a hero. Give one of them `wild_card = true`.")
