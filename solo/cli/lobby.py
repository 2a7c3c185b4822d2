"""What the title menu leads to."""

from collections.abc import Sequence
from pathlib import Path

from solo.cli.parties import USUAL_FILE, at_a_keyboard, note_party_file
from solo.console.basic import Console
from solo.engine import Start
from solo.packs import installed
from solo.saves import Save, Setup
from solo.saves.crews import past_crews

FIRST, CAMPAIGN = "tutorial", "long-road:long-road"


class Lobby:
    """Its methods raise EOFError when the player leaves."""

    def __init__(self, console: Console, folder: Path, paths: tuple[str, ...]) -> None:
        self.console, self.folder, self.paths = console, folder, paths
        self.party_file = USUAL_FILE
        self.just_grown = False
        """Its heroes have come from an ending, so their menu is next."""

    def crews(self) -> None:
        from solo.cli.saves import roll_of_crews

        self.console.show(roll_of_crews(self.folder, past_crews(self.folder)))

    def campaign(self) -> None:
        from solo.cli.muster import muster

        rows = [("A ready crew", "Different each time"), ("Your own heroes", ""), ("Back", "")]
        at = self.console.choose("Who goes?", rows, default=0)
        if at == 0:
            self._begin(CAMPAIGN, None)
        elif at == 1 and (file := muster(self.console, self.party_file, self.paths)):
            self.party_file = file.path
            self._begin(CAMPAIGN, file.path)

    def heroes(self) -> None:
        from solo.cli.muster import muster

        self.just_grown = False
        if file := muster(self.console, self.party_file, self.paths):
            self.party_file = file.path
            self.new(file.path, [line for hero in file.company().party.values() for line in hero.record])

    def new(self, party_file: Path | None = None, record: Sequence[str] = ()) -> None:
        """Enter takes the first adventure that is not in the party's `record`."""
        found = [(pack.id, adventure) for pack in installed(self.paths) for adventure in pack.adventures]
        found.sort(key=lambda each: each[0] != FIRST)
        items = [(adventure.name, adventure.blurb) for _, adventure in found]
        fresh = (at for at, (name, _) in enumerate(items) if not any(it.startswith(name) for it in record))
        at = self.console.choose("Which adventure?", [*items, "Back"], default=next(fresh, 0))
        if at < len(found):
            pack, adventure = found[at]
            self._begin(f"{pack}:{adventure.id}", party_file)

    def _begin(self, name: str, party_file: Path | None) -> None:
        from solo.cli.campaigns import new_game
        from solo.cli.options import chosen
        from solo.cli.play import fresh_seed

        recipe, id_, members = chosen(name, self.paths, party=str(party_file) if party_file else None)
        save = new_game(self.folder, Setup(recipe, Start(id_, party=members), fresh_seed()))
        if party_file:
            note_party_file(save, party_file)
        self._play(save, resumed=False)

    def quick(self) -> None:
        from solo.cli.sandbox import wizard

        self._play(Save.create(self.folder, wizard(self.console)), resumed=False)

    def resume(self, name: str) -> None:
        self._play(Save.open(self.folder, name, self.paths), resumed=True)

    def _play(self, save: Save, resumed: bool) -> None:
        from solo.ui.repl import play

        def afterwards(ended: Save) -> None:
            from solo.cli.advance import offer

            if file := offer(self.console, ended):
                self.party_file, self.just_grown = file, True

        if not play(save, self.console, resumed, afterwards if at_a_keyboard() else None):
            raise EOFError
