import click
from solo.authoring.check import check as run
from solo.cli.options import pack_option
from solo.packs.library import pack_folder


@click.command()
@click.argument("path")
@pack_option
def check(path: str, paths: tuple[str, ...]) -> None:
    """Find a pack's faults."""
    report = run(pack_folder(path), paths)
    for problem in report.problems:
        click.echo(problem)
    click.echo(f"{report.errors} errors, {len(report.problems) - report.errors} warnings")
    raise SystemExit(bool(report.errors))


@click.command()
def packs() -> None:
    """List packs."""
