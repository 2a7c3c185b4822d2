"""The rules manual keeps up with the core pack."""

from pathlib import Path

from msgspec.structs import asdict

from tests.rules.trial import content_of

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def test_every_switch_is_marked_and_listed_with_its_default():
    for name, default in asdict(content_of().rules).items():
        assert f"**Switch** `{name}`" in MANUAL
        assert f"| `{name}` | `{str(default).lower()}` |" in MANUAL


def test_every_edge_and_hindrance_has_a_row():
    content = content_of()
    for feature in (*content.edges.values(), *content.hindrances.values()):
        assert f"\n| {feature.name.removesuffix(' (major)')} " in MANUAL
