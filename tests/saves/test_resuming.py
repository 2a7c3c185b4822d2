import pytest

from solo.model.chance import Luck
from solo.saves import Entry, Save, read_journal
from solo.saves.save import MOST_UNDOS
from tests.saves.playing import answer, begin, long_setup, play, setup, state


@pytest.mark.parametrize("scene", ["last-ferry", "toll-run"])
@pytest.mark.parametrize("seed", [1, 2, -(10**30)])
def test_a_break_changes_nothing(tmp_path, scene, seed):
    with begin(tmp_path, setup(scene, seed), "whole") as whole:
        play(whole, 20)
    with begin(tmp_path, setup(scene, seed), "broken") as broken:
        play(broken, 10)
    with Save.open(tmp_path, "broken") as broken:
        assert broken.take_notices() == []
        play(broken, 10)
        assert state(broken) == state(whole)


def test_undo_and_redo_bring_back_every_state_of_a_game(tmp_path):
    with begin(tmp_path, setup("toll-run", 3)) as save:
        states = [state(save)]
        while save.game.decision and len(states) < MOST_UNDOS:
            answer(save)
            states.append(state(save))
    assert len(states) > 15
    with Save.open(tmp_path) as save:
        for earlier in reversed(states[:-1]):
            assert save.undo()
            assert state(save) == earlier
        assert not save.undo()
        for later in states[1:]:
            assert save.redo()
            assert state(save) == later
        assert not save.redo()


def test_undo_is_saved_and_brings_no_new_dice(tmp_path):
    with begin(tmp_path, long_setup()) as save:
        play(save, 8)
        after = state(save)
        for _ in range(5):
            save.undo()
    with Save.open(tmp_path) as save:
        assert (save.undos, save.redos) == (3, 5)
        play(save, 5)
        assert (state(save), save.redos) == (after, 0)


def test_undo_skips_what_the_player_was_not_asked(tmp_path):
    with begin(tmp_path, long_setup()) as save:
        before = state(save)
        save.game.choose(save.game.decision.options[0].id)
        save.commit([Entry("story", "The computer's move")], prompt=False)
        answer(save)
        save.undo()
        assert state(save) == before


def test_the_ring_is_bounded(tmp_path):
    with begin(tmp_path, long_setup()) as save:
        assert len(play(save, MOST_UNDOS + 10)) == MOST_UNDOS + 10
        assert save.undos == MOST_UNDOS


def test_a_note_outlives_undo_and_is_never_doubled(tmp_path):
    note = Entry("note", "Bram owes me one")
    with begin(tmp_path, long_setup()) as save:
        [first] = play(save, 1)
        save.commit([note])
        assert save.undos == 1
        save.undo()
        assert save.journal()[1:] == [note]
        save.redo()
        assert save.journal()[1:] == [first, note]
        save.undo()
    assert read_journal(tmp_path)[1][1:] == [note]


def test_settings_are_kept_and_not_undone(tmp_path):
    with begin(tmp_path) as save:
        answer(save)
        save.settings = {"dice": False}
        save.undo()
    with Save.open(tmp_path) as save:
        assert save.settings == {"dice": False}


def test_a_die_that_the_player_was_about_to_throw_is_asked_for_again(tmp_path):
    with Save.create(tmp_path, setup("winch"), luck=Luck(1, own="all")) as save:
        while save.game.decision.kind != "die":
            answer(save)
        answer(save, "2")
        before = state(save)
    with Save.open(tmp_path) as save:
        assert (save.game.decision.kind, state(save)) == ("die", before)


def test_a_copy_keeps_its_moment_while_play_goes_on(tmp_path):
    with begin(tmp_path, long_setup(), "main") as save:
        play(save, 4)
        before = state(save)
        assert save.copy("Before the bend") == "Before the bend"
        with Save.open(tmp_path, "before  the BEND") as copy:
            assert (state(copy), copy.undos) == (before, 4)
    with Save.open(tmp_path) as latest:
        assert latest.name == "main"


def test_a_finished_game_opens_and_can_be_undone(tmp_path):
    with begin(tmp_path, setup("toll-run")) as save:
        play(save, 500)
        ending = save.game.world.ending
    with Save.open(tmp_path) as save:
        assert (save.game.decision, save.game.world.ending) == (None, ending)
        assert save.undo()
        assert save.game.decision
