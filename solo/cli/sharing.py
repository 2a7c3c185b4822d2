"""The commands that pass a pack from one person to another."""

import re
import textwrap
from pathlib import Path

import click
import oslex

from solo import files
from solo.authoring.check import check
from solo.cli.author import credit, say, tell
from solo.cli.locating import is_zip, mention_unused
from solo.cli.options import pack_option, saves_option, together
from solo.model import SoloError, UsageError, counted, listed, printable, slug
from solo.packs import bundles, store
from solo.packs.cargo import some_of
from solo.packs.files import MANIFEST, shown
from solo.packs.library import Heading, adventures_in, heading, pack_folder
from solo.saves.stranding import forecast
from solo.shelf import saves_folder

EXAMPLES = {"author": "Your name", "licence": "CC BY 4.0"}

change_options = together(
    click.option(
        "--force", is_flag=True, help="Go on even if saves, other packs or your edits would suffer."
    ),
    saves_option,
)


@click.command()
@click.argument("path", default=".")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.zip",
    help="By default ID-VERSION.zip, in this folder.",
)
@pack_option
def bundle(path: str, output: Path | None, paths: tuple[str, ...]) -> None:
    """Check a pack, and make a zip of it to share."""
    if is_zip(path):
        raise UsageError(f"{path} is a zip already. Name the pack's folder.")
    if output and output.suffix.lower() != ".zip":
        raise UsageError(f"A bundle is a zip. Choose a name that ends in .zip, not {output}.")
    folder = pack_folder(path)
    tell(report := check(folder, paths))
    about = heading(folder)
    if not report.errors:
        mention_unused(report.pack, (*paths, str(folder)))
    if faults := ["Mend the errors first."] * bool(report.errors) + _uncredited(about, folder):
        raise SoloError(printable("\n".join(["No bundle was made.", *faults])))
    with bundles.refusing(path, "bundled"):
        data, cargo = bundles.bundled(folder, paths)
    output = output or Path(re.sub(r"[^\w.+-]+", "-", f"{about.id}-{about.version}") + ".zip")
    with files.reporting(output):
        files.write(output, data)
    say(f"{output} holds {about.name} {about.version}, in {counted(len(cargo.files), 'file')}.", "")
    if cargo.left_out:
        say(f"Left out, as no part of the pack: {some_of(cargo.left_out)}.", "")
    quoted = oslex.quote(str(output))
    say(f"Whoever has it can run either of:\n  solo play {quoted}\n  solo install {quoted}")


@click.command()
@click.argument("file")
@change_options
def install(file: str, force: bool, folder: Path) -> None:
    """Add a pack from a zip or a folder, or replace an installed one with it.

    Saves and packs that use the one that is replaced are tried on the new one first.
    """
    _vet_saves(folder)
    found = bundles.read_bundle(file)
    bundles.vet_needs(found, bundles.versions())
    with store.locked(), store.on_trial(found) as new:
        about, playable = heading(new), adventures_in(new)
        old = store.replaceable(about.id)
        if old and store.holds(old, found):
            say(f"{about.name} {about.version} is installed already.", "")
            return
        was = f", in place of version {heading(old).version}" if old and old.exists() else ""
        if old:
            _weigh(about.id, old, new, folder, force)
        store.put(found, about.id)
    bundles.mention_left_out(found)
    say(f"Installed {about.name} {about.version}{was}. {credit(about.author, about.licence)}", "")
    for one in playable:
        say(f"  solo play {oslex.quote(one.id if one.id == about.id else f'{about.id}:{one.id}')}")


@click.command()
@click.argument("id_", metavar="ID", type=slug)
@change_options
def uninstall(id_: str, force: bool, folder: Path) -> None:
    """Remove a pack that `solo install` added, unless saves or other packs use it."""
    _vet_saves(folder)
    with store.locked():
        old = store.removable(id_)
        _weigh(id_, old, None, folder, force)
        files.remove_folder(old.parent)
    say(f"Uninstalled `{id_}`.")


def _uncredited(about: Heading, folder: Path) -> list[str]:
    missing = [key for key in EXAMPLES if not getattr(about, key)]
    where = Path(shown(folder), MANIFEST)
    request = f"A bundle needs its {listed(missing)}. In {where}, under [pack], add:"
    return [request, *(f'  {key} = "{EXAMPLES[key]}"' for key in missing)] if missing else []


def _vet_saves(folder: Path) -> None:
    """A mistyped folder would seem to hold no save that could suffer."""
    if folder != saves_folder() and not folder.is_dir():
        raise UsageError(f"There is no folder of saves at {folder}.")


def _weigh(id_: str, old: Path, new: Path | None, saves: Path, force: bool) -> None:
    """Say what the change would do, and refuse any harm that is not forced."""
    broken, notices, sound = forecast(id_, old, new, saves)
    if store.is_edited(old):
        broken.append(f"Your own changes in {old.parent}: they would be lost.")
    harm = "\n".join(f"  {textwrap.indent(line, '    ').lstrip()}" for line in broken)
    if new:
        harm = harm.replace(shown(new), "(the new copy)")
    if broken and not force:
        change = f"Version {heading(new).version} of `{id_}`" if new else f"Removing `{id_}`"
        advice = "Nothing has been changed. Add --force to go on all the same."
        raise SoloError(printable(f"{change} would break these:\n{harm}\n{advice}"))
    if broken:
        say(f"Going on with --force, which breaks these:\n{harm}")
    if sound:
        say(f"{counted(len(sound), 'save')} in {saves} will still open.", "")
    for notice in notices:
        say(notice, "  ")
