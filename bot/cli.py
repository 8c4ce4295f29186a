"""The `snowflick` command. Each subcommand imports what it needs, since worker processes import this file too."""

import asyncio
import json
import re
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot import __version__
from bot.catalog import Source, installed_games
from bot.engine.game import Level
from bot.engine.language import CATALOGUES, ENGLISH, for_locale, speak

app = typer.Typer(
    help="Five tabletop games in a Discord channel.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"snowflick {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version and exit")
    ] = False,
) -> None:
    pass


def _language(typed: str) -> str:
    name = typed.strip().lower().replace("_", "-")
    if for_locale(name) == ENGLISH and name.partition("-")[0] != ENGLISH:
        raise typer.BadParameter(f"choose from {', '.join([ENGLISH, *CATALOGUES])}")
    return for_locale(name)


GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(installed_games()))]
Seats = Annotated[str, typer.Option(help="A level for each seat: random, easy, casual, normal, hard or expert")]
Seed = Annotated[str, typer.Option(help="The same seed gives the same games")]
Language = Annotated[str, typer.Option(callback=_language, help=", ".join([ENGLISH, *CATALOGUES]))]
GameOptions = Annotated[str, typer.Option(help='Table options as JSON, such as {"rounds": 1}')]


def _stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@app.command()
def run() -> None:
    """Connect to Discord with DISCORD_TOKEN."""
    from bot.ops.problems import CannotStart
    from bot.ops.run import serve

    try:
        asyncio.run(serve())
    except CannotStart as problem:
        _stop(str(problem))


def _channel_id(typed: str) -> int:
    link = r"https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/(\d{1,20})(?:/\d*)?"
    found = re.fullmatch(rf"{link}|#?(\d{{1,20}})", typed.strip(" <>"), re.ASCII)
    if found is None or not 0 < int(found[1] or found[2]) < 1 << 63:
        raise typer.BadParameter("give the channel's id or its link, from Copy Link in Discord")
    return int(found[1] or found[2])


@app.command()
def doctor(
    channel: Annotated[
        int | None,
        typer.Option(parser=_channel_id, metavar="ID", help="Also post, upload, edit, ping and delete in this channel"),
    ] = None,
) -> None:
    """Check this machine and the Discord application, and say what to mend."""
    from bot.ops.doctor import examine

    if not asyncio.run(examine(channel, typer.echo)):
        raise typer.Exit(1)


@app.command()
def demo(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one")] = 0, language: Language = ENGLISH
) -> None:
    """Play in the browser, on a simulated Discord. It needs no token."""
    try:
        from bot.demo import serve
    except ModuleNotFoundError as error:
        from bot.ops.problems import missing_extra

        _stop(str(missing_extra("The demo", "demo", error)))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(port, language))
    except OSError as error:
        _stop(f"The demo cannot listen on port {port}: {error.strerror}. Choose another with --port.")


@app.command()
def simulate(
    game: GameName,
    seats: Seats = "normal,normal",
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 10,
    seed: Seed = "0",
    options: GameOptions = "{}",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object")] = False,
) -> None:
    """Play computers against each other, rotating who starts."""
    from rich.console import Console
    from rich.progress import track

    from bot.engine.series import play_series

    source, levels, chosen = _table(game, seats, options)
    terminal = Console(stderr=True)
    numbers = track(range(games), "Playing", console=terminal, transient=True, disable=not terminal.is_terminal)
    result = play_series(source.game, levels, chosen, seed, numbers)
    if as_json:
        typer.echo(json.dumps(asdict(result)))
        return
    typer.echo(f"{source.game.title}: {result.games} games of {result.moves_mean:g} moves on average")
    for level, wins, thought in zip(levels, result.wins, result.think_ms_mean, strict=True):
        typer.echo(f"  {level:<7} won {wins:>5}  {wins / games:6.1%}   thinking {thought:g} ms a move")
    typer.echo(f"  drawn       {result.draws:>5}  {result.draws / games:6.1%}")
    typer.echo(f"The longest thought took {result.think_ms_max:g} ms.")


@app.command()
def render(
    game: GameName,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder to write to")] = Path("pictures"),
    seats: Seats = "normal,normal",
    seed: Seed = "0",
    options: GameOptions = "{}",
    language: Language = ENGLISH,
) -> None:
    """Write the pictures of one game between computers."""
    from bot.engine.playout import play_out
    from bot.engine.story import pictures_of

    source, levels, chosen = _table(game, seats, options)
    speak(language)
    count = 0
    try:
        out.mkdir(parents=True, exist_ok=True)
        plies = list(play_out(source.game, levels, f"{seed}:0", chosen))
        for name, picture in pictures_of(source.game, source.renderer, plies, len(levels)):
            (out / f"{name}.{picture.extension}").write_bytes(picture.data)
            count += 1
    except OSError as error:
        _stop(f"Cannot write to {out}: {error.strerror}.")
    typer.echo(f"Wrote {count} pictures to {out}")


@app.command()
def backup(
    target: Annotated[
        str, typer.Argument(help="A file, a folder such as backups/, or the URL of an empty PostgreSQL database")
    ] = ".",
) -> None:
    """Copy the SQLite database, safely, while the bot runs."""
    from bot.ops.backup import CannotBackUp, back_up, copy_to_postgres
    from bot.ops.problems import CannotStart, read_settings
    from bot.settings import Settings

    try:
        source = read_settings().database_url
        if target.startswith(("postgres://", "postgresql://", "postgresql+")):
            asyncio.run(copy_to_postgres(source, Settings.with_driver(target)))
            typer.echo("Copied to PostgreSQL. Point DATABASE_URL at it.")
        else:
            typer.echo(f"Backed up to {back_up(source, target)}")
    except (CannotStart, CannotBackUp, ValueError) as problem:
        _stop(str(problem))


@app.command()
def restore(
    backup: Annotated[
        Path | None,
        typer.Argument(help="A backup, or a folder of them. By default, the newest sound one", readable=False),
    ] = None,
) -> None:
    """Put a backup in place of the SQLite database, and keep the file that it replaces."""
    from bot.ops.copies import Copies
    from bot.ops.problems import CannotStart, read_settings
    from bot.ops.restore import CannotRestore, restore

    try:
        settings = read_settings()
        copies = Copies.of(settings)
        restored = restore(
            settings.database_url, backup or ((copies.newest_sound() or copies.folder) if copies else Path())
        )
    except (CannotStart, CannotRestore) as problem:
        _stop(str(problem))
    typer.echo(f"Restored {restored.backup} to {restored.database}")
    if restored.replaced:
        typer.echo(f"The database that was there is kept as {restored.replaced}")


def _table(name: str, seats: str, options: str) -> tuple[Source, list[Level], object]:
    from pydantic import ValidationError

    from bot.engine.codec import codec_for
    from bot.engine.game import Refusal

    source = installed_games().get(name.lower())
    if source is None:
        raise typer.BadParameter(f"choose from {', '.join(installed_games())}", param_hint="GAME")
    try:
        levels = [Level(word) for word in seats.lower().replace(",", " ").split()]
    except ValueError:
        raise typer.BadParameter(f"each seat is one of {', '.join(Level)}", param_hint="--seats") from None
    game = source.game
    counts = source.game.seat_counts
    if len(levels) not in counts:
        raise typer.BadParameter(f"{game.title} seats {counts[0]} to {counts[-1]}", param_hint="--seats")
    try:
        chosen = codec_for(game).options.adapter.validate_json(options, extra="forbid")
        game.sides(chosen, len(levels))
    except ValidationError as error:
        problem = "; ".join(" ".join([*map(str, each["loc"]), each["msg"]]) for each in error.errors())
        raise typer.BadParameter(problem, param_hint="--options") from None
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal), param_hint="--options") from None
    return source, levels, chosen
