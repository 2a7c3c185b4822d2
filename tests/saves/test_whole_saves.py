"""A save is three files, and no mishap may leave them at odds."""

import shutil
import tempfile
from pathlib import Path

import pytest

from solo.saves import Entry, NameTaken, Save, SaveError, listing, read_journal, recovery
from solo.saves import folder as save_folder
from solo.saves.journal import LOST
from tests.mishaps import each_mishap, full_disk, survivals
from tests.saves.playing import answer, begin, files, long_setup, play, rewrite, setup, state

pytestmark = pytest.mark.usefixtures("packs_read_once")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def copies(folder):
    return lambda: Path(shutil.copytree(folder, tempfile.mkdtemp(dir=folder.parent), dirs_exist_ok=True))


@pytest.fixture
def kept(folder):
    with begin(folder, long_setup(), "keep") as save:
        play(save, 2)
        save.commit([Entry("note", "The ferryman owes us")])
    return state(save)


def opened(folder, name="keep"):
    with Save.open(folder, name) as save:
        return state(save)


def replace_keep(save):
    save.copy("keep", overwrite=True)


def backed_up(folder):
    (folder / "keep.json").unlink()
    return opened(folder)


@each_mishap
def test_a_save_that_is_replaced_is_wholly_old_or_wholly_new(folder, copies, kept, mishap):
    with begin(folder, setup("winch"), "other") as other:
        new = state(other)

    seen = []
    for save, finished in survivals(mishap, lambda: Save.open(copies(), "other"), replace_keep):
        save.close()
        seen.append(opened(save.folder))
        assert seen[-1] in (kept, new)
        if mishap is full_disk:
            assert (seen[-1] == new, set(files(save.folder))) == (finished, set(files(folder)))
        assert backed_up(save.folder) in (kept, new)
    assert kept in seen and seen[-1] == new


def test_a_copy_that_was_cut_short_is_finished_by_its_next_answer(folder, kept, monkeypatch):
    with begin(folder, setup("winch"), "other") as other, monkeypatch.context() as disk:
        disk.setattr(save_folder.Slot, "unpack", lambda *_: full_disk())
        other.copy("keep", overwrite=True)
    with Save.open(folder, "keep") as save:
        assert (state(save), save.take_notices()) == (state(other), [])
        answer(save)
    assert b'"journal":' not in (folder / "keep.json").read_bytes()
    assert opened(folder) == backed_up(folder) == state(save)


@each_mishap
def test_mending_a_journal_never_loses_it(folder, copies, kept, mishap):
    journal = folder / "keep.journal"
    journal.write_bytes(journal.read_bytes().replace(b"\n", b"\r\n"))
    assert opened(folder) == kept

    for after, _ in survivals(mishap, copies, lambda it: Save.open(it).commit()):
        assert read_journal(after)[1] == kept[-1]


@pytest.mark.parametrize("lost", ["keep.json", "keep.backup"])
def test_either_copy_alone_is_listed_and_opens(folder, kept, lost):
    (folder / lost).unlink()
    [listed] = listing(folder)
    assert (listed.name, bool(listed.summary), read_journal(folder)[1]) == ("keep", True, kept[-1])
    with Save.open(folder) as save:
        assert state(save) == kept
        assert ("keep.json is missing" in "".join(save.take_notices())) == (lost == "keep.json")
        answer(save)
    assert sorted(files(folder)) == ["keep.backup", "keep.journal", "keep.json"]


@pytest.mark.parametrize("left", [".json", ".backup", ".journal"])
def test_any_one_file_keeps_a_saves_name(folder, left):
    begin(folder).close()
    for path in folder.glob("last-ferry.*"):
        if path.suffix != left:
            path.unlink()
    before = files(folder)
    with begin(folder) as save:
        assert save.name == "last-ferry-2"
        for attempt in (lambda: save.copy("last-ferry"), lambda: Save.create(folder, setup(), "Last-Ferry")):
            with pytest.raises(NameTaken):
                attempt()
    assert before.items() <= files(folder).items()


@pytest.mark.parametrize("length", [9_000_000_000, 2**62 - 1])
def test_a_journal_is_only_as_long_as_its_file(folder, kept, length):
    rewrite(folder / "keep.json", lambda data: data.update(journal_length=length))
    assert read_journal(folder)[1] == [*kept[-1], LOST]
    with Save.open(folder) as save:
        assert "Part of the journal" in save.take_notices()[0]
        save.copy("copy")
        new = answer(save)
    with Save.open(folder, "keep") as save:
        assert (save.journal(), save.take_notices()) == ([*kept[-1], LOST, new], [])
    assert max(path.stat().st_size for path in folder.glob("*.journal")) < 1000


def test_a_bookmark_past_the_end_loses_nothing_that_follows(folder, kept):
    rewrite(folder / "keep.json", lambda data: data["now"].update(page=9_000_000_000))
    with Save.open(folder) as save:
        new = answer(save)
    assert read_journal(folder)[1] == [*kept[-1], LOST, new]


def test_undo_into_a_gap_never_shows_pages_written_since(folder, kept):
    journal = folder / "keep.journal"
    journal.write_bytes(journal.read_bytes().splitlines(keepends=True)[0])
    with Save.open(folder) as save:
        play(save, 4)
        for _ in range(5):
            save.undo()
        assert save.journal() == [kept[-1][0], LOST]


def test_a_journal_that_cannot_be_read_just_now_is_not_taken_for_lost(folder, kept, monkeypatch):
    def held_open(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(recovery, "start_of", held_open)
    with pytest.raises(SaveError, match=r"keep\.journal cannot be read: access is denied"):
        Save.open(folder)


def test_files_past_their_limits_are_not_read(folder, kept, monkeypatch):
    monkeypatch.setattr(recovery, "MOST_BYTES", (folder / "keep.journal").stat().st_size - 1)
    assert read_journal(folder)[1] == [*kept[-1][:-1], LOST]
    monkeypatch.setattr(save_folder, "MOST_BYTES", 1000)
    assert "keep.json is over 1,000 bytes" in listing(folder)[0].problem


def test_a_link_among_a_saves_files_is_never_written_through(folder, kept):
    (private := folder.parent / "private").write_text("Mine")
    for name in ("keep.backup", "keep.journal", ".locks/keep"):
        (folder / name).unlink()
        (folder / name).symlink_to(private)
    with Save.open(folder) as save:
        answer(save)
    assert (private.read_text(), opened(folder)) == ("Mine", state(save))
