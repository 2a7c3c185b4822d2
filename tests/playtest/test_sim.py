"""`solo sim`, run as a playtester runs it."""

import csv
import io
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from solo.base.errors import UsageError
from solo.cli.sim import sim
from solo.playtest.intervals import difference_interval, mean_interval, rate_interval
from solo.playtest.sheets import write_rows

PACKS = Path(__file__).parents[1] / "fixtures" / "packs"
WITH_PACKS = ["--pack", str(PACKS / "ferry-road"), "--pack", str(PACKS / "duel")]


def run(line, jobs=1):
    return (
        CliRunner()
        .invoke(sim, [*line.split(), *WITH_PACKS, "--jobs", str(jobs)], catch_exceptions=False)
        .stdout
    )


def found(line, jobs=1):
    return json.loads(run(f"{line} --json", jobs))


def test_an_adventures_outcomes_are_its_endings():
    report = found("last-ferry --runs 30 --ai random")
    assert report["runs"] == sum(report["outcomes"].values()) == 30
    assert set(report["outcomes"]) <= {"crossed", "too-late", "lost-on-the-road"}
    assert {"crossed", "too-late"} <= set(report["outcomes"])
    assert report["win_rate"]["low"] < report["outcomes"]["crossed"] / 30 < report["win_rate"]["high"]
    assert sum(report["lost_at"].values()) == 30 - report["outcomes"]["crossed"]
    late = sum(count for where, count in report["lost_at"].items() if where.startswith("deadline at "))
    assert late == report["outcomes"]["too-late"]
    assert sum(route["reached"] for route in report["routes"].values()) == 30
    assert sum(option["used"] for option in report["options"]) == report["decisions"]


def test_a_scenes_outcomes_are_its_verdicts():
    report = found("winch --runs 30 --ai random")
    assert report["outcomes"] == report["scenes"]["winch"]["verdicts"]
    assert set(report["outcomes"]) == {"success", "failure"}


def test_results_do_not_depend_on_jobs_but_do_on_the_seed():
    line = "toll-run --runs 25 --compare flee_gap=2,4"
    assert found(line, jobs=1) == found(line, jobs=3) != found(f"{line} --seed 2")


def test_a_change_that_touches_nothing_makes_no_difference_on_paired_seeds():
    off, on = found("winch --runs 40 --compare wound_cap")["variants"]
    assert (off["label"], on["label"]) == ("wound_cap=off", "wound_cap=on")
    assert (off["decisions"], on["difference"]["value"]) == (on["decisions"], 0)


def test_a_sweep_sets_each_value_against_the_first():
    sweep = found("winch --runs 60 --compare tasks.winch.tokens=8..10")["variants"]
    assert [variant["label"][-2:] for variant in sweep] == ["=8", "=9", "10"]
    gap = sweep[2]["difference"]
    assert gap["value"] == pytest.approx(
        sweep[2]["win_rate"]["value"] - sweep[0]["win_rate"]["value"], abs=1e-5
    )
    assert gap["low"] < gap["value"] < gap["high"] < 0


@pytest.mark.parametrize(
    ("comparison", "labels"),
    [
        ("characters.driver.skills.driving=d12", ["as it is", "characters.driver.skills.driving=d12"]),
        ("chases.pit.party.card=[1,1],[2,3]", ["chases.pit.party.card=[1,1]", "chases.pit.party.card=[2,3]"]),
        ("foe-ai=random,scripted", ["foe-ai=random", "foe-ai=scripted"]),
    ],
)
def test_what_can_be_compared(comparison, labels):
    assert [
        variant["label"] for variant in found(f"pit --runs 1 --compare {comparison}")["variants"]
    ] == labels


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--compare wound_kap", "wound_cap"),
        ("--compare flee_gap=1..500", "1 to 20 values"),
        ("--compare ai=clever", "not a player"),
        ("--json --csv", "one of"),
        ("--log /no/such/folder/runs.csv", "cannot be written"),
    ],
)
def test_wrong_usage_names_the_cause(flags, cause):
    with pytest.raises(UsageError, match=cause):
        run(f"winch --runs 1 {flags}")


def test_each_logged_run_replays_to_its_outcome(tmp_path):
    run(f"last-ferry --runs 4 --ai random --log {tmp_path / 'runs.csv'}")
    rows = list(csv.DictReader(io.StringIO((tmp_path / "runs.csv").read_text())))
    assert len(rows) == 4
    for row in rows:
        transcript = run(f"last-ferry --ai random --replay {row['seed']}")
        assert "The river is rising" in transcript
        assert f"Outcome: {row['outcome']}." in transcript


def test_a_replay_says_that_it_leaves_the_log_alone(tmp_path):
    (log := tmp_path / "runs.csv").write_text("The old one")
    result = CliRunner().invoke(sim, ["winch", *WITH_PACKS, "--replay", "1", "--log", str(log)])
    assert ("--log is left as it is" in result.stderr, log.read_text()) == (True, "The old one")


def test_csv_and_charts_hold_the_same_rates_as_json():
    line = "toll-run --runs 20"
    outcomes = found(line)["outcomes"]
    rows = csv.DictReader(io.StringIO(run(f"{line} --csv")))
    assert {row["name"]: int(row["count"]) for row in rows if row["section"] == "outcome"} == outcomes
    charts = run(line)
    assert all(f"{count / 20:.1%}" in charts for count in outcomes.values())


def test_text_never_becomes_a_formula_in_csv():
    file = io.StringIO()
    write_rows(file, [["=cmd()", "-x", -1.5]])
    assert file.getvalue() == "'=cmd(),'-x,-1.5\n"


def test_a_control_code_neither_reaches_csv_nor_hides_a_formula():
    file = io.StringIO()
    write_rows(file, [["\x1b[2J", "\r=cmd()", "\t+1"]])
    assert file.getvalue() == "[2J,'=cmd(),' +1\n"


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal to a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_reports_the_runs_so_far(tmp_path, jobs):
    log = tmp_path / "runs.csv"
    command = [sys.executable, "-m", "solo", "sim", "winch", "--runs", "10000000", "--json", "--log", log]
    with subprocess.Popen(
        [*command, "--jobs", jobs, *WITH_PACKS[:2]],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        while process.poll() is None and not any(draft.stat().st_size for draft in tmp_path.iterdir()):
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate()
    report = json.loads(output)
    assert (process.returncode, errors, report["interrupted"]) == (0, b"", True)
    assert report["runs"] == sum(report["outcomes"].values()) == len(log.read_text().splitlines()) - 1


def test_intervals_have_their_textbook_values():
    assert rate_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert rate_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert mean_interval(1 + 2 + 3, 1 + 4 + 9, 3) == pytest.approx((2 - 1.1316, 2 + 1.1316), abs=1e-4)
    assert difference_interval(16, 8, 86) == pytest.approx((-0.0188, 0.2006), abs=1e-4)


def test_a_comparison_names_its_subject_once_and_each_row_by_its_value():
    report = run("winch --runs 2 --compare tasks.winch.tokens=8,9")
    assert report.count("tasks.winch.tokens") == 1
    assert [line[0] for line in report.splitlines() if line.startswith(("8 ", "9 "))] == ["8", "9"]
