import json
import re
from pathlib import Path

import tomli

from solo.authoring.reference import reference
from solo.authoring.schema import schema, schema_text
from solo.packs import installed

DOCS = Path(__file__).parents[2] / "docs"
SCHEMA = schema()


def test_the_reference_is_current():
    """To renew it: solo schema --markdown > docs/pack-reference.md"""
    assert (DOCS / "pack-reference.md").read_text(encoding="utf-8") == reference()


def test_every_table_and_key_is_described():
    tables = [SCHEMA, *SCHEMA["definitions"].values()]
    assert all(table["description"] for table in tables)
    assert [
        key for table in tables for key, value in table["properties"].items() if not value["description"]
    ] == []


def test_an_overridden_key_keeps_its_description():
    assert SCHEMA["definitions"]["RoleResults"]["properties"]["raise"]["description"].startswith("On a raise")


def test_the_schema_refers_only_to_what_it_defines():
    assert json.loads(schema_text()) == SCHEMA
    assert set(re.findall(r'"#/definitions/(\w+)"', schema_text())) == SCHEMA["definitions"].keys()


def test_the_references_links_lead_to_its_headings():
    headings = {
        title.lower().replace(" ", "-") for title in re.findall(r"^## (.*)", reference(), re.MULTILINE)
    }
    assert set(re.findall(r"\]\(#(.*?)\)", reference())) <= headings


def test_any_one_file_of_a_pack_can_satisfy_the_schema():
    assert "required" not in SCHEMA
    for info in installed():
        for path in info.folder.glob("*.toml"):
            assert tomli.loads(path.read_text(encoding="utf-8")).keys() <= SCHEMA["properties"].keys()
