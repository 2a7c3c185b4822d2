"""Renaming and vetting find ids by their types, so a new field of the world needs no code of its own."""

import pytest
from msgspec import Struct
from msgspec.structs import replace

from solo.model import Die, World
from solo.model.content.fields import ItemId, PlaceId
from solo.model.ids import PersonId
from solo.packs import load
from solo.saves import Save
from solo.saves.renaming import Renaming
from solo.saves.vetting import Vetting
from tests.saves.playing import FIXTURES, answer, begin, own_pack, play_out, setup, state
from tests.saves.test_changed_packs import rename


class Cache(Struct, frozen=True):
    at: PlaceId
    left_by: PersonId


class LargerWorld(World):
    buried: dict[ItemId, Cache] = {}
    home: PlaceId | None = None


@pytest.fixture
def pack(tmp_path):
    return own_pack(tmp_path)


@pytest.fixture
def world(tmp_path, pack):
    with begin(tmp_path, setup(pack=pack)) as save:
        fields = {name: getattr(save.game.world, name) for name in World.__struct_fields__}
    return LargerWorld(**fields, buried={"mailbags": Cache("landing", "ines")}, home="landing")


def test_a_new_field_follows_the_packs_aliases(pack, world):
    rename(pack, mailbags="parcels", landing="quay", ines="agnes")
    Renaming(load(setup(pack=pack).recipe), {}).apply(world)
    assert (world.buried, world.home) == ({"parcels": Cache("quay", "agnes")}, "quay")


def test_a_new_field_is_vetted(pack, world):
    rename(pack, aliases=False, landing="quay")
    vetting = Vetting(load(setup(pack=pack).recipe), world)
    assert (world.buried, vetting.missing) == ({}, ["the place `landing`"])
    assert vetting.notices == ["The place `landing` has gone from the pack, and so from the party."]


def test_a_changed_build_is_saved_and_follows_a_renamed_edge(tmp_path, pack):
    def advance(world):
        world.people["ines"].build = replace(build.rated({"vigor": Die(12)}), edges=("knack",))

    (pack / "edges.toml").write_text('[edges.knack]\nname = "Knack"\ntoughness = 1', "utf-8")
    with begin(tmp_path, setup(pack=pack)) as save:
        build = save.game.table.sheet(save.game.world.people["ines"]).build
        save.game.amend(advance)
        save.commit()
    rename(pack, knack="flair")
    with Save.open(tmp_path) as save:
        sheet = save.game.table.sheet(save.game.world.people["ines"])
        assert (sheet.build.edges, sheet.toughness) == (("flair",), 9 + build.armor)


def test_a_running_effect_is_saved(tmp_path):
    with begin(tmp_path, setup("toll-bridge", pack=FIXTURES / "packs" / "tricks")) as save:
        while not any(who.running for who in save.game.record().checkpoint.people.values()):
            answer(save, "use:ironbark" if save.game.decision.find("use:ironbark") else None)
    with Save.open(tmp_path) as again:
        assert (state(again), again.take_notices()) == (state(save), [])
        assert play_out(again.game)
