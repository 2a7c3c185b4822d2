"""The `solo` command. Each subcommand is imported only when it runs, so that the game starts quickly."""

import gc
import io
import sys
from importlib import import_module

import click

from solo.base.errors import SoloError
from solo.cli import streams
from solo.version import VERSION

COMMANDS = {
    "play": "solo.cli.play",
    "resume": "solo.cli.play",
    "sandbox": "solo.cli.sandbox",
    "saves": "solo.cli.saves",
    "journal": "solo.cli.saves",
    "crews": "solo.cli.saves",
    "hero": "solo.cli.hero",
    "advance": "solo.cli.advance",
    "import": "solo.cli.importing",
    "packs": "solo.cli.author",
    "install": "solo.cli.sharing",
    "uninstall": "solo.cli.sharing",
    "sim": "solo.cli.sim",
    "odds": "solo.cli.odds",
    "new": "solo.cli.author",
    "check": "solo.cli.author",
    "map": "solo.cli.author",
    "bundle": "solo.cli.sharing",
    "schema": "solo.cli.author",
}


class Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        commands = vars(import_module(COMMANDS[cmd_name])).values()
        return next(c for c in commands if isinstance(c, click.Command) and c.name == cmd_name)


@click.group(
    cls=Subcommands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(VERSION, prog_name="solo")
@click.option("--plain", is_flag=True, help="The title menu in plain text, for screen readers.")
@click.option("--saves", metavar="DIR", help="The title menu's folder of saves.")
@click.option("--pack", "paths", multiple=True, metavar="PATH", help="Add a pack to the title menu.")
@click.pass_context
def solo(ctx: click.Context, plain: bool, saves: str | None, paths: tuple[str, ...]) -> None:
    """Journeys, chases and dramatic tasks for one player. With no command, opens the title menu."""
    if ctx.invoked_subcommand is None:
        from solo.cli.title import title

        title(plain, saves, paths)
    elif plain or saves or paths:
        raise click.UsageError(f"Put the options after the command: solo {ctx.invoked_subcommand} ...")


def main() -> None:
    gc.set_threshold(100_000)  # Starting up makes many objects and no garbage, so collecting only slows it.
    streams.prepare()
    try:
        sys.exit(_run())
    finally:
        streams.let_go()


def _run() -> int:
    """Gives the exit status. Click itself sees to a closed pipe, in silence."""
    try:
        return solo(prog_name="solo", standalone_mode=False) or 0
    except SoloError as error:
        message, status = str(error), error.exit_status
    except click.ClickException as error:
        error.show(shown := io.StringIO())
        message, status = shown.getvalue().rstrip(), error.exit_code
    except click.Abort:
        message, status = "Aborted!", 1
    except OSError as error:
        message, status = f"{error.filename or 'Input or output failed'}: {error.strerror or error}.", 1
    streams.complain(message)
    return status
