"""Giving a new game its map, if its adventure is a campaign."""

from pathlib import Path

from msgspec.structs import replace

from solo.model import Luck
from solo.packs import merged
from solo.packs.cache import load_cached
from solo.packs.recipe import edition_of
from solo.saves import Save, Setup
from solo.saves.crews import past_crews


def new_game(
    folder: Path, setup: Setup, name: str | None = None, luck: Luck | None = None, remembers: bool = True
) -> Save:
    """A game whose seed was chosen must be the same for everyone, and so `remembers` no earlier crew."""
    edition = edition_of(setup.recipe)
    content = load_cached(setup.recipe, edition)
    if any(it.campaign for it in content.adventures.values()):
        from solo import campaign  # Late, since other games start sooner without it.

        crews = past_crews(folder) if remembers else []
        past = [campaign.Remembered(it.name, it.pronouns, it.dead) for crew in crews for it in crew.heroes]
        made = campaign.made_for(content, setup.start, setup.seed, past)
        changes = merged(setup.recipe.changes, campaign.as_changes(content, made))
        setup, content = (
            replace(setup, recipe=replace(setup.recipe, changes=changes)),
            campaign.with_made(content, made),
        )
    return Save.create(folder, setup, name, luck, (edition, content))
