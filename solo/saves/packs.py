"""A save's packs as they are today, and a saved moment brought back to life on them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from hashlib import blake2b
from pathlib import Path

from msgspec.structs import replace

from solo.engine import Game, Record
from solo.model import Content, SoloError, World, listed, printable
from solo.packs import Recipe
from solo.packs.cache import load_cached
from solo.packs.files import MANIFEST
from solo.packs.library import folders
from solo.packs.recipe import Edition, edition_of
from solo.saves.format import Basis, Damaged, PackStamp, SaveError
from solo.saves.renaming import Renaming
from solo.saves.sanity import sane
from solo.saves.vetting import Vetting


class Unfit(SaveError):
    """The packs cannot carry the save. The message is the cause alone."""


class SavedPacks:
    def __init__(self, recipe: Recipe, loaded: tuple[Edition, Content] | None = None) -> None:
        edition, self.content = loaded or ((now := edition_of(recipe)), load_cached(recipe, now))
        self.recipe = recipe
        self.stamps = {id_: PackStamp(it, str(edition.homes[id_])) for id_, it in edition.hashes.items()}
        hashes = " ".join(stamp.hash for stamp in self.stamps.values())
        self._edition = blake2b(hashes.encode(), digest_size=4).hexdigest()

    @classmethod
    def find(cls, recipe: Recipe, stamps: Mapping[str, PackStamp], paths: Iterable[str] = ()) -> "SavedPacks":
        """A pack that has moved is found by its id, among `paths` or those installed."""
        still_there = [path for path in recipe.paths if _holds_a_pack(path)]
        known = folders([*still_there, *paths])
        if recipe.pack not in known:
            was = f", which was at {stamps[recipe.pack].path}" if recipe.pack in stamps else ""
            raise Unfit(f"it needs the pack `{recipe.pack}`{was}. Give its folder with --pack PATH.")
        kept = [
            path for path in dict.fromkeys([*still_there, *paths]) if Path(path).resolve() in known.values()
        ]
        try:
            return cls(replace(recipe, paths=tuple(kept)))
        except SoloError as error:
            raise Unfit(f"its pack does not load.\n{error}") from error
        except Exception as error:  # The changes can be any JSON, where the loader expects only TOML.
            raise Damaged("it makes no sense of its house rules or party") from error

    def changed_since(self, stamps: Mapping[str, PackStamp]) -> list[str]:
        return [id_ for id_, now in self.stamps.items() if id_ not in stamps or stamps[id_].hash != now.hash]

    def basis(self, world: World) -> Basis:
        issued = ((who, self.content.characters[who.character].weapons) for who in world.people.values())
        return Basis(self._edition, {who.id: weapons for who, weapons in issued if who.weapons != weapons})

    def revive(self, record: Record, basis: Basis | None = None) -> tuple[Game, list[str]]:
        """The game at `record`, with notices of what could not be as it was."""
        record = sane(record)
        renaming = Renaming(self.content, self._in_use)
        if self.content.aliases:
            renaming.apply(record.checkpoint)
        vetting = Vetting(self.content, record.checkpoint)
        if vetting.missing:
            raise Unfit(
                f"the pack `{self.recipe.pack}` no longer has {listed(vetting.missing, 'or')}. "
                "Put that back, or give its new id under [aliases]."
            )
        try:
            if not basis or basis.edition != self._edition:
                from solo.saves.refreshing import refresh  # Late, since the title menu needs no rules.

                refresh(self.content, record.checkpoint, basis.issued if basis else None)
                vetting.note_lost_counters()
            game = self._replay(record, renaming)
        except SoloError as error:
            raise Unfit(f"its pack does not play.\n{error}") from error
        except Exception as error:  # Whatever nonsense is too odd for `sane` to have thought of.
            raise Damaged("its last moves cannot be replayed") from error
        notices = vetting.notices
        beat, answered = game.moment
        if game.drifted and beat <= record.checkpoint.beat + 1 and answered < len(record.answers):
            notices.append(
                f"Your last answer no longer fits the pack `{self.recipe.pack}`, so you are asked again."
            )
        return game, [printable(notice) for notice in notices]

    def _replay(self, record: Record, renaming: Renaming) -> Game:
        """Each answer that no longer fits is tried under its new names."""
        answers = list(record.answers)
        while True:
            game = Game.restore(self.content, replace(record, answers=tuple(answers)))
            (beat, at), decision = game.moment, game.decision
            if not decision or beat != record.checkpoint.beat + 1 or at >= len(answers):
                return game
            kind, actor, chosen = answers[at]
            option = next(filter(decision.find, renaming.spellings(chosen)), None)
            same = kind == decision.kind and decision.actor.id in renaming.spellings(actor)
            if not option or not same or answers[at] == (kind, decision.actor.id, option):
                return game
            answers[at] = (kind, decision.actor.id, option)

    @cached_property
    def _in_use(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = defaultdict(set)
        if self.content.aliases:
            from solo.packs.draft import Draft, stacked  # Late, since a game from the cache needs no reader.

            for kind, id_, _ in Draft(stacked(self.recipe), self.recipe.changes).uses:
                names[kind].add(id_)
        return names


def _holds_a_pack(path: str) -> bool:
    try:
        return (Path(path) / MANIFEST).is_file()
    except OSError:
        return False
