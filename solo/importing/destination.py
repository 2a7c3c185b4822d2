"""Where imported characters go: a party file, a file of a pack's, or no file at all."""

from pathlib import Path

import oslex

from solo.importing.catalogue import TABLES, Catalogue
from solo.importing.conversion import Imported
from solo.importing.report import totals
from solo.model import SoloError, UsageError, counted, slug
from solo.model.content.fields import MOST_IN_A_PARTY
from solo.packs import PackError, Recipe
from solo.packs.draft import Draft, stacked
from solo.packs.files import MANIFEST, MOST_FILE_BYTES, Source
from solo.packs.library import CORE, pack_id
from solo.packs.party import OWN_TABLES
from solo.packs.spellings import items
from solo.packs.stack import ENTRY_TABLES
from solo.packs.syntax import parse
from solo.packs.wording import key_name
from solo.packs.writing import TomlFile, entry_text

_IDLE = "# These have no effect yet. To make one run, give it `effects`, or take `inert` from a skill.\n"


def toml(imported: list[Imported], catalogue: Catalogue) -> str:
    """With no `[party]`, which a party file can do without, and which a pack's cannot have."""
    parts = [
        f"# From {it.source}: {totals(it.sheet)}.\n{entry_text('characters', it.id, it.sheet.character)}"
        for it in imported
    ]
    needed = {key for it in imported for key in catalogue.new_for(it.sheet.character)}
    idle: list[str] = []
    for table in TABLES:
        for id_, entry in catalogue.added[table].items():
            if (table, id_) in needed:
                (idle if catalogue.is_idle(table, id_) else parts).append(entry_text(table, id_, entry))
    return "\n".join([*parts, *([_IDLE, *idle] if idle else [])])


class Destination:
    def __init__(self, path: Path | None, paths: tuple[str, ...]) -> None:
        """`paths` are further packs, whose entries the characters may use."""
        self.file = TomlFile(path) if path else None
        tables = set(map(key_name, self.file.data)) if self.file else set()
        if strange := tables - {"party", "pack", "rules", "journey", "aliases", *ENTRY_TABLES}:
            raise SoloError(f"{path} is no party file or pack's: it has `{min(strange)}`. Name another file.")
        folder = _pack_around(path) if path and "party" not in tables else None
        self.for_a_pack = bool(folder or tables - {"party", *OWN_TABLES})

        paths = (*paths, str(folder)) if folder else paths
        stack = stacked(Recipe(pack_id(Path(paths[-1])) if paths else CORE, paths))
        if self.file and not folder:
            source = Source(self.file.path.parent, self.file.path.name, self.file.text)
            stack.add_files([source], tuple(tables))
        if not stack.whole:  # Other faults can wait: the pack may already name those who are to come.
            raise PackError(stack.problems)
        roster = stack.data.pop("party", {}).get("members")
        self.catalogue = Catalogue(Draft(stack, {}).content)
        self._named = roster is not None
        self._members = list(self.file.entries("characters")) if self.file else []
        if isinstance(roster, str | list):
            self._members = items(roster) if isinstance(roster, str) else list(map(str, roster))

    def write(self, imported: list[Imported]) -> list[str]:
        """All or nothing. Gives what is left to say."""
        assert self.file
        file, ids = self.file, [it.id for it in imported]
        before = file.text.rstrip("\n")
        file.text = f"{before}\n\n" * bool(before) + toml(imported, self.catalogue)
        if len(file.text.encode()) > MOST_FILE_BYTES:
            raise SoloError(f"{file.path} would be over {MOST_FILE_BYTES:,} bytes. Import fewer at a time.")
        if parse(file.text).faults:
            raise SoloError(
                f"Nothing can be added to {file.path} as it is laid out. Give each of its entries a heading, "
                "such as [characters.ID], or name another file."
            )
        advice = [] if self.for_a_pack else self._enlist(file, imported)
        file.write()
        if self.for_a_pack:
            advice = [f'To meet them, name them in a chase or battle: foes = [{{ crew = ["{ids[0]}"] }}]']
        play = f"To set out: solo play ID --party {oslex.quote(str(file.path))}"
        return [f"Added {counted(len(ids), 'character')} to {file.path}.", *(advice or [play])]

    def advice(self, imported: list[Imported]) -> list[str]:
        """What stops these, with any who are there already, from setting out as a party."""
        advice, size = [], len(self._members) + len(imported)
        if not self._has_a_hero() and not any(it.sheet.character.wild_card for it in imported):
            advice.append(
                "These are all Extras. As a party they need a hero: give one `wild_card = true`, or add one "
                "with `solo hero`."
            )
        if size > MOST_IN_A_PARTY:
            advice.append(
                f"A party may be {MOST_IN_A_PARTY} strong at most, not {size}. To play these as one, say who "
                f'sets out: put members = ["{imported[0].id}", ...] under a [party] heading.'
            )
        return advice

    def _enlist(self, file: TomlFile, imported: list[Imported]) -> list[str]:
        """A party that could set out before still can."""
        room = MOST_IN_A_PARTY - len(self._members)
        if len(imported) <= room:
            for it in imported if self._named else ():
                file.enlist(it.id)
        elif room >= 0 and self._has_a_hero():
            if not self._named:
                file.set_members(self._members)
            return [
                f"A party may be {MOST_IN_A_PARTY} strong at most, so these stay behind for now. Say who "
                "sets out in `members`, under [party]."
            ]
        return self.advice(imported)

    def _has_a_hero(self) -> bool:
        people = (self.catalogue.content.characters.get(slug(id_)) for id_ in self._members)
        return any(person and person.wild_card for person in people)


def _pack_around(path: Path) -> Path | None:
    if path.name == MANIFEST and not path.exists():
        raise UsageError(f"There is no pack at {path}. `solo new` starts one.")
    folders = path.resolve().parents if path.suffix.lower() == ".toml" else ()
    return next((folder for folder in folders if (folder / MANIFEST).is_file()), None)
