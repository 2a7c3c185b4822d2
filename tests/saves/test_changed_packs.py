import re
import shutil

import pytest

from solo.saves import Save, SaveError, listing, read_journal
from tests.packs.making import edit
from tests.saves.playing import answer, begin, files, own_pack, play, play_out, setup, state

PAY = '[[encounters.toll-gang.choices]]\nid = "pay"'
WAVE = '[[encounters.toll-gang.choices]]\nid = "wave"\nlabel = "Wave"\n\n'


@pytest.fixture
def pack(tmp_path):
    return own_pack(tmp_path)


def rename(pack, aliases=True, **new_ids):
    new_ids = {old.replace("_", "-"): new for old, new in new_ids.items()}
    for file in pack.glob("*.toml"):
        text = re.sub(r"[a-z-]+", lambda word: new_ids.get(word[0], word[0]), file.read_text("utf-8"))
        file.write_text(text, "utf-8")
    if aliases:
        lines = [f'{old} = "{new}"\n' for old, new in new_ids.items()]
        (pack / "aliases.toml").write_text("[aliases]\n" + "".join(lines), "utf-8")


def asked_about_a_reroll_of_talk(tmp_path, pack):
    """The save rests in the middle of a beat, with the choice `talk` among its recorded answers."""
    with begin(tmp_path, setup("toll-gang", pack=pack)) as save:
        save.game.luck.dice = (2, 2)
        answer(save, next(option.id for option in save.game.decision.options if option.at == "talk"))
        assert save.game.decision.kind == "reroll"
    return save


def test_a_choice_added_above_the_saved_one_changes_nothing(tmp_path, pack):
    before = state(asked_about_a_reroll_of_talk(tmp_path, pack))
    edit(pack / "scenes.toml", PAY, WAVE + PAY)
    with Save.open(tmp_path) as save:
        assert state(save) == before
        assert save.take_notices() == ["The pack `ferry-road` has changed since you last played."]
        save.commit()
    with Save.open(tmp_path) as save:
        assert save.take_notices() == []


def test_a_choice_that_is_gone_is_asked_again_and_never_swapped(tmp_path, pack):
    asked_about_a_reroll_of_talk(tmp_path, pack)
    rename(pack, aliases=False, talk="chat")
    with Save.open(tmp_path) as save:
        assert save.game.decision.kind == "choice"
        assert "no longer fits the pack `ferry-road`" in save.take_notices()[-1]


def test_a_renamed_choice_is_followed(tmp_path, pack):
    asked_about_a_reroll_of_talk(tmp_path, pack)
    rename(pack, talk="chat", ines="agnes", toll_gang="barrier")
    with Save.open(tmp_path) as save:
        assert (save.game.decision.kind, save.game.decision.actor.id) == ("reroll", "agnes")
        assert len(save.take_notices()) == 1


@pytest.mark.parametrize(
    ("scene", "seed"), [("last-ferry", 1), ("last-ferry", 5), ("toll-run", 2), ("winch", 4)]
)
@pytest.mark.usefixtures("packs_read_once")
def test_every_moment_outlives_the_renaming_of_everything(tmp_path, pack, scene, seed):
    with begin(tmp_path, setup(scene, seed, pack)) as save:
        moments = []
        while save.game.decision and len(moments) < 40:
            moments.append((save.game.moment, save.game.decision.kind, save.game.luck.counter))
            answer(save)
    ids = "last-ferry depot landing turnpike ridge toll-gang toll-run washout winch ines odile bram tam tough"
    ids += " gang-boss carbine crowbar post-van pickup tool-kit mailbags survey-map crossed too-late"
    rename(pack, **{id_: f"new-{id_}" for id_ in ids.split()})
    with Save.open(tmp_path) as save:
        for moment in reversed(moments):
            save.undo()
            assert (save.game.moment, save.game.decision.kind, save.game.luck.counter) == moment
        assert len(save.take_notices()) == 1
        assert save.game.world.party == ("new-ines", "new-odile", "new-bram", "new-tam")
        assert play_out(save.game)


@pytest.mark.parametrize(
    ("old", "words"), [("toll-run", "the chase `toll-run`"), ("pickup", "vehicle `pickup`")]
)
def test_what_is_missing_is_named_and_the_save_is_untouched(tmp_path, pack, old, words):
    with begin(tmp_path, setup("toll-run", pack=pack)) as save:
        play(save, 4)
    before = files(tmp_path)
    rename(pack, aliases=False, **{old: "other"})
    with pytest.raises(SaveError, match=f"untouched.*`ferry-road` no longer has.*{words}"):
        Save.open(tmp_path)
    assert files(tmp_path) == before


def test_the_game_goes_on_without_an_item_that_is_gone(tmp_path, pack):
    begin(tmp_path, setup(pack=pack)).close()
    rename(pack, aliases=False, mailbags="parcels")
    with Save.open(tmp_path) as save:
        assert save.game.world.items == ("tool-kit",)
        assert "`mailbags` has gone" in save.take_notices()[-1]


def test_work_on_a_task_is_fitted_to_its_new_shape(tmp_path, pack):
    with begin(tmp_path, setup("winch", 4, pack)) as save:
        play(save, 2)
    edit(pack / "scenes.toml", 'mode = "lead"', 'mode = "each"')
    with Save.open(tmp_path) as save:
        assert any("has been fitted" in notice for notice in save.take_notices())
        assert play_out(save.game)


def test_a_pack_with_a_fault_gives_its_line(tmp_path, pack):
    begin(tmp_path, setup(pack=pack)).close()
    line = edit(pack / "cast.toml", "handling", "handeling")
    with pytest.raises(SaveError, match=rf"(?s)untouched.*cast\.toml.*{line}"):
        Save.open(tmp_path)


def test_a_pack_that_has_moved_is_asked_for_once(tmp_path, pack):
    with begin(tmp_path, setup(pack=pack)) as save:
        play(save, 2)
    moved = shutil.move(pack, tmp_path / "elsewhere")
    with pytest.raises(SaveError, match=f"needs the pack `ferry-road`, which was at {re.escape(str(pack))}"):
        Save.open(tmp_path)
    assert (listing(tmp_path)[0].state, read_journal(tmp_path)[1]) == ("playing", save.journal())
    with Save.open(tmp_path, paths=[str(moved)]) as found:
        assert (state(found), found.take_notices()) == (state(save), [])
        found.commit()
    with Save.open(tmp_path) as found:
        assert found.setup.recipe.paths == (str(moved),)


def test_reloading_takes_up_a_change_or_keeps_the_game_as_it_was(tmp_path, pack):
    with begin(tmp_path, setup("toll-gang", pack=pack)) as save:
        edit(pack / "scenes.toml", PAY, WAVE + PAY)
        save.reload()
        assert save.game.decision.options[0].at == "wave"
        before = state(save)
        edit(pack / "scenes.toml", "label", "lable")
        with pytest.raises(SaveError, match="goes on as it was"):
            save.reload()
        assert state(save) == before
