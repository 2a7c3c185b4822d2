"""The wheel carries its content, and plays away from the checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


def test_a_built_wheel_finds_its_packs_and_plays(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    site = tmp_path / "site-packages"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    home = {name: str(tmp_path) for name in ("HOME", "XDG_DATA_HOME")}
    environment = {name: value for name, value in os.environ.items() if name != "SOLO_SAVES"} | home

    def python(*words, typed=""):
        options = {"cwd": tmp_path, "env": environment | {"PYTHONPATH": str(site)}, "input": typed}
        return subprocess.run(
            [sys.executable, *words], capture_output=True, text=True, check=True, **options
        ).stdout

    assert Path(python("-c", "import solo; print(solo.__file__)").strip()).is_relative_to(site)
    assert "solo = solo.cli:main" in next(site.glob("*.dist-info/entry_points.txt")).read_text()
    listed = {pack["id"] for pack in json.loads(python("-m", "solo", "packs", "--json"))["packs"]}
    assert listed == {path.parent.name for path in ROOT.glob("content/*/pack.toml")}
    lines = python("-m", "solo", "play", "tutorial", "--seed", "1", "--json", typed="auto all\n").splitlines()
    assert json.loads(lines[-1])["type"] == "ending"
    assert [save for save in tmp_path.rglob("*.json") if not save.is_relative_to(site)], (
        "saves go to the user's folder"
    )
