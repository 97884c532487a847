"""The `referee` command. Private: use the commands themselves, as docs/commands.md describes.

Each command imports what it needs, so that none waits for Flask or the PDF library in vain.
"""

import io
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import referee
from referee.errors import DamagedStoreError, RefereeError
from referee.formats.text import opened, parse_json, read_bytes
from referee.progress import in_terminal
from referee.stopping import stopping_cleanly
from referee.web import DEFAULT_PORT
from referee.words import count as counted
from referee.words import quoted

if TYPE_CHECKING:
    from referee.storage.database import Database

_RECOVER = "`referee recover`, with the same --data, gets the games going again."
_PATH = click.Path(path_type=Path, readable=False)
_files = click.argument("files", nargs=-1, required=True, type=_PATH, metavar="FILE...")
_as_json = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each.")
_preset = click.option("--preset", help="house, jokers or classic. [default: house for 4 players]")
_data = click.option("--data", type=_PATH, metavar="DIR", help="The folder that keeps the games.")
_public_url = click.option("--public-url", metavar="URL", help="The address of a proxy in front.")
_PORT = click.IntRange(0, 65535)


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "-h", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Windows gives a pipe a code page with no suit symbols.
                encoding = None if stream.isatty() else "utf-8"
                stream.reconfigure(encoding=encoding, errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except DamagedStoreError as error:
            click.echo(f"{error} {_RECOVER}", err=True)
            ctx.exit(1)
        except RefereeError as error:
            if "--json" in ctx.meta.get("arguments", ()):
                click.echo(json.dumps({"error": str(error)}))
            else:
                click.echo(str(error), err=True)
            ctx.exit(1)

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        ctx.meta["arguments"] = tuple(args)
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="spades-referee")
def main() -> None:
    """Keeps score at a Spades table and settles disputes.

    With no command it serves the app, and takes --port, --lan, --public-url and --data: see
    `referee serve --help`.
    """


@main.command()
@click.option("--port", type=_PORT, default=DEFAULT_PORT, show_default=True)
@click.option("--lan", is_flag=True, help="Let phones on the Wi-Fi in, by a link.")
@_public_url
@_data
@click.option("--hide-link", is_flag=True, help="Do not print the house link; see `referee link`.")
def serve(port: int, lan: bool, public_url: str | None, data: Path | None, hide_link: bool) -> None:
    """Serve the app."""
    from referee.hosting.server import serve as run

    run(data, port, lan, public_url, hide_link)


@main.command()
@click.option("--port", type=_PORT, help="[default: the port last served on]")
@_public_url
@_data
def link(port: int | None, public_url: str | None, data: Path | None) -> None:
    """Print the house link, which makes a browser a member."""
    from referee.hosting.server import print_house_link

    with _store(data) as db:
        print_house_link(db, port, public_url)


@main.command()
@_files
@_as_json
def score(files: tuple[Path, ...], as_json: bool) -> None:
    """Print the score sheet of each game record."""
    from referee.formats.records import read_record
    from referee.reports.terminal import sheet_lines
    from referee.scoring.replay import replay

    def lines(path: Path) -> Iterable[str]:
        data = parse_json(read_bytes(path))
        return (
            [json.dumps(referee.score(data))] if as_json else sheet_lines(replay(read_record(data)))
        )

    _for_each(files, lines, as_json)


@main.command()
@_files
@_as_json
def check(files: tuple[Path, ...], as_json: bool) -> None:
    """Print the ruling on each dispute."""
    from referee.engine.judge import judge
    from referee.formats.disputes import read_dispute
    from referee.reports.terminal import judgment_lines

    def lines(path: Path) -> Iterable[str]:
        data = parse_json(read_bytes(path))
        if as_json:
            return [json.dumps(referee.check(data))]
        return judgment_lines(judge(read_dispute(data)))

    _for_each(files, lines, as_json)


@main.command()
@click.argument("counts", nargs=-1, required=True, metavar="COUNT...")
@_preset
@_as_json
def misdeal(counts: tuple[str, ...], preset: str | None, as_json: bool) -> None:
    """Judge a deal from each player's count of cards."""
    numbers = " ".join(counts).replace(",", " ").split()
    for number in numbers:
        if not re.fullmatch(r"\d{1,3}", number):
            raise RefereeError(f"{quoted(number)} is not a count of cards.")
    result = referee.misdeal([int(number) for number in numbers], preset=preset)
    click.echo(json.dumps(result) if as_json else result["text"])


# So that a question can begin with a score such as -200. Click would read any later h as -h.
@main.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("words", nargs=-1, required=True, metavar="QUESTION")
@_preset
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")
def rule(words: tuple[str, ...], preset: str | None, as_json: bool) -> None:
    """Find the rules that answer a question, best first."""
    from referee.rulebook.search import search
    from referee.rules.presets import DEFAULT_PRESET, USUAL_PLAYERS, preset_rules
    from referee.storage.full_text import FullText

    if "-h" in words:
        click.echo(click.get_current_context().get_help())
        return
    if unknown := next((word for word in words if re.fullmatch(r"--?[a-zA-Z][\w=-]*", word)), ""):
        raise click.NoSuchOption(unknown)
    rules = preset_rules(DEFAULT_PRESET if preset is None else preset)
    found = search(rules, USUAL_PLAYERS, " ".join(words), FullText)
    if as_json:
        listing = [{"rule": each.rule, "title": each.title, "text": each.text} for each in found]
        click.echo(json.dumps({"rules": listing}))
    else:
        texts = (f"{each.title}\n{click.wrap_text(each.text)}" for each in found)
        click.echo("\n\n".join(texts) or "The rulebook has nothing on that. Try other words.")


@main.command()
@_preset
@click.option("--players", type=int, default=4, show_default=True)
@click.option("--seed", help="Any number or text. The same seed always gives the same deals.")
@click.option("--count", type=click.IntRange(1, 100_000), default=1, help="How many deals.")
@_as_json
def deal(preset: str | None, players: int, seed: str | None, count: int, as_json: bool) -> None:
    """Shuffle, cut and deal."""
    from referee.reports.terminal import deal_lines

    for each in referee.deal(preset=preset, players=players, seed=seed, count=count):
        click.echo(json.dumps(each) if as_json else "\n".join(deal_lines(**each)) + "\n")


@main.command()
@click.argument("file", type=_PATH)
@click.option("--pdf", type=_PATH, metavar="OUT", help="Write the PDF here.")
@click.option("--paper", type=click.Choice(["letter", "a4"], False), default="letter")
def summary(file: Path, pdf: Path | None, paper: str) -> None:
    """Write a game record's printed summary, or without --pdf, print the short text."""
    from referee.formats.records import read_record
    from referee.reports.chat import chat_text
    from referee.reports.pdf import render_pdf
    from referee.reports.pdf_page import MISSING_MARK
    from referee.reports.summary import summarize

    def lines(path: Path) -> Iterable[str]:
        record = read_record(parse_json(read_bytes(path)))
        if pdf is None:
            return [chat_text(record)]
        if pdf.exists() and pdf.samefile(path):
            raise RefereeError("The PDF would overwrite it: choose another name for --pdf.")
        document = render_pdf(summarize(record), paper)
        _write(pdf, document.content)
        advice = f" {MISSING_MARK} marks characters that it cannot draw; the browser's print can."
        return [f"Wrote {pdf}." + (advice if document.has_missing_characters else "")]

    _for_each((file,), lines)


@main.command("import")
@_files
@_data
def import_games(files: tuple[Path, ...], data: Path | None) -> None:
    """Store game records, or restore a backup."""
    from referee.formats.backups import read_backup_or_record
    from referee.games.importing import restore
    from referee.storage.database import FILE_NAME
    from referee.storage.safety import Occasion

    progress = in_terminal()
    changed: list[bool] = []

    def lines(path: Path) -> Iterable[str]:
        if path.suffix == Path(FILE_NAME).suffix:
            raise RefereeError("It is named as a database, and `referee recover` reads its games.")
        with opened(path) as file:
            backup = read_backup_or_record(file, progress)
        report = restore(db, backup, progress=progress)
        changed.append(report.changed_anything)
        return [f"{path}: {report.text}"]

    with _store(data) as db:
        try:
            _for_each(files, lines, headings=False)
        finally:
            if any(changed):
                db.take_copy(Occasion.IMPORT)


@main.command()
@click.argument("outdir", type=_PATH)
@_data
def export(outdir: Path, data: Path | None) -> None:
    """Write every stored game as a record, one file each."""
    from referee.formats.backups import exported
    from referee.formats.records import lasting_file_name
    from referee.games.exporting import export_all

    with _store(data, must_exist=True) as db:
        found = export_all(db, in_terminal())
    for record in found.backup.games:
        _write(outdir / f"{lasting_file_name(record)}.json", exported(record))
    click.echo(f"Wrote {counted(len(found.backup.games), 'game')} to {outdir}.")
    for warning in found.backup.warnings:
        click.echo(warning, err=True)
    if not found.is_complete:
        sys.exit(1)


@main.command()
@click.argument("copy", type=_PATH, required=False)
@_data
def recover(copy: Path | None, data: Path | None) -> None:
    """Bring games back from the safety copies, or from the database file COPY.

    A wiped or damaged database is replaced first. Stop the app before that.
    """
    from referee.games.rescue import Rescue, import_database, import_safety_copies
    from referee.storage.damage import damage_to
    from referee.storage.database import FILE_NAME
    from referee.storage.location import data_folder
    from referee.storage.safety import Occasion, SafetyCopies

    path, progress = data_folder(data) / FILE_NAME, in_terminal()
    if copy and not copy.is_file():
        raise RefereeError(f"There is no file {copy}.")
    if not (copy or SafetyCopies(path).all() or any(path.parent.glob(f"{FILE_NAME}*"))):
        raise RefereeError(f"There is no database and no safety copy in {path.parent}.")
    with ExitStack() as at_the_end:
        try:
            db, is_rescued = at_the_end.enter_context(_store(data, warn=False)), False
        except DamagedStoreError as damage:
            at_the_end.enter_context(stopping_cleanly())
            rescue = at_the_end.enter_context(closing(Rescue(path.parent, damage)))
            click.echo(rescue.finish(progress))
            db, is_rescued = rescue.db or rescue.stand_in, True
        if copy:
            reports = [(copy, import_database(db, copy, progress))]
        else:
            for each in db.safety.all():
                if harm := damage_to(each.path):
                    click.echo(f"The safety copy {each.path} {harm}.", err=True)
            reports = list(import_safety_copies(db, progress))
        for source, report in reports:
            if copy or report.changed_anything:
                click.echo(f"{source}: {report.text}")
        if any(report.changed_anything for _, report in reports):
            db.take_copy(Occasion.IMPORT)
        elif not (copy or is_rescued):
            click.echo(f"{path} is whole, and no safety copy has a game or a step that it lacks.")


@main.command()
@click.argument("outdir", type=_PATH)
def pocket(outdir: Path) -> None:
    """Write the pocket edition: static files that run the app in a phone's browser, offline.

    It needs Node.js with npm, and the network. Publish OUTDIR on any HTTPS host.
    """
    from referee.hosting.pocket.build import build

    release = build(outdir, lambda step: click.echo(f"{step}…", err=True))
    first, whole = (release.size(with_the_rest) / 1e6 for with_the_rest in (False, True))
    click.echo(f"Wrote the pocket edition to {outdir}. Publish that folder on any HTTPS host.")
    click.echo(
        f"A phone downloads {first:.1f} MB before its first game, and {whole:.1f} MB in all."
    )


@contextmanager
def _store(data: Path | None, must_exist: bool = False, warn: bool = True) -> Iterator["Database"]:
    from referee.games.index import open_store
    from referee.games.rescue import emptiness_warning
    from referee.storage.location import data_folder

    if must_exist and data and not data_folder(data).is_dir():
        raise RefereeError(f"There is no folder {data} with games in it.")
    with stopping_cleanly(), closing(open_store(data_folder(data), in_terminal())) as db:
        if warn and (warning := emptiness_warning(db)):
            click.echo(f"{warning} {_RECOVER}", err=True)
        yield db


def _for_each(
    files: tuple[Path, ...],
    lines: Callable[[Path], Iterable[str]],
    as_json: bool = False,
    headings: bool = True,
) -> None:
    failed = False
    for path in files:
        try:
            text = "\n".join(lines(path))
        except RefereeError as error:
            failed, message = True, f"{path}: {error}"
            click.echo(json.dumps({"error": message}) if as_json else message, err=not as_json)
        else:
            is_headed = headings and len(files) > 1 and not as_json
            click.echo(f"== {path} ==\n{text}\n" if is_headed else text)
    if failed:
        sys.exit(1)


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise RefereeError(f"{path} cannot be written: {error.strerror}.") from None
