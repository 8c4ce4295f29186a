"""What stops the bot from running, in words that say what to do. `snowflick doctor` gives the same advice."""

from pathlib import Path

import discord
from pydantic import ValidationError

from bot.ops.claim import AlreadyClaimed
from bot.settings import Settings
from bot.store.failures import reason
from bot.store.files import is_damage
from bot.store.schema import NewerDatabase

HOW_TO_GET_A_TOKEN = """\
  1. Open https://discord.com/developers/applications and choose your application, or create one.
  2. Under Bot, press Reset Token and copy the token.
  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder (see .env.example).
To try the games without a token, run `make demo` or `snowflick demo`."""
AUTHENTICATION_FAILED, SHARDING_REQUIRED = 4004, 4011


class CannotStart(Exception):
    """The first line says what is wrong, and the rest what to do."""


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        problems = (
            "".join(f"{name}: ".upper() for name in map(str, each["loc"][:1]))
            + each["msg"].removeprefix("Value error, ")
            for each in error.errors()
            if each["type"] != "default_factory_not_called"  # which only follows from another
        )
        raise CannotStart("\n  ".join(["Fix these settings, in .env or the environment:", *problems])) from None
    except UnicodeDecodeError:
        raise CannotStart(".env is not saved as UTF-8. Save it again with that encoding.") from None
    except OSError as error:
        raise CannotStart(f"Cannot read .env: {error.strerror}.\nLet this user read it.") from None


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        raise CannotStart(f"DISCORD_TOKEN is not set.\n{HOW_TO_GET_A_TOKEN}")
    return settings.discord_token.get_secret_value()


def missing_extra(feature: str, extra: str, error: ModuleNotFoundError) -> CannotStart:
    how = f'Install Snowflick again with its {extra} extra. In the project\'s folder, run: pip install ".[{extra}]"'
    return CannotStart(f"{feature} needs {error.name}.\n{how}")


def how_to_restore(copy: Path | str) -> str:
    return f"The newest sound backup is {copy}. To put it in place, run: snowflick restore"


def database_problem(
    error: BaseException, where: str, cause: str | None = None, copy: Path | str | None = None
) -> CannotStart:
    """`cause` stands in for the error's own words. `copy` is the newest sound backup, if there is one."""
    cause = cause or reason(error)
    if isinstance(error, AlreadyClaimed):
        return CannotStart(
            f"Another Snowflick process is already using the database at {where}, and two would answer every press.\n"
            "Stop it first. To run several, give each the same SHARD_COUNT and its own SHARD_IDS."
        )
    if isinstance(error, NewerDatabase):
        return CannotStart(
            f"The database at {where} was written by a newer Snowflick, and has not been touched.\n"
            "Upgrade Snowflick, or point DATABASE_URL at a backup from this release."
        )
    if is_damage(error):
        advice = "Put a backup in its place, with `snowflick restore BACKUP` or, for PostgreSQL, pg_restore."
        return CannotStart(
            f"Cannot open the database at {where}, which is damaged: {cause}.\n"
            f"{how_to_restore(copy) if copy else advice}\n"
            "To begin again with no games, move it away, or point DATABASE_URL at a new one."
        )
    return CannotStart(
        f"Cannot open the database at {where}: {cause}\n"
        "Check DATABASE_URL, that this user may write there, and that the disk has room."
    )


def discord_problem(error: BaseException, cause: str | None = None) -> CannotStart:
    """`cause` stands in for the error's own words."""
    if isinstance(error, discord.LoginFailure):
        return CannotStart(f"Discord rejected DISCORD_TOKEN. Get a new one:\n{HOW_TO_GET_A_TOKEN}")
    if isinstance(error, discord.ConnectionClosed) and error.code == AUTHENTICATION_FAILED:
        return CannotStart(
            f"Discord no longer accepts DISCORD_TOKEN, so it has been reset. Get a new one:\n{HOW_TO_GET_A_TOKEN}"
        )
    if isinstance(error, discord.ConnectionClosed):
        advice = "Set SHARD_COUNT." if error.code == SHARDING_REQUIRED else "Check SHARD_COUNT and SHARD_IDS."
        return CannotStart(f"Discord closed the connection with code {error.code}.\n{advice}")
    if isinstance(error, discord.RateLimited) or getattr(error, "status", None) == 429:
        wait = f"{error.retry_after:.0f} seconds" if isinstance(error, discord.RateLimited) else "an hour"
        return CannotStart(f"Discord is limiting the requests of this bot or this address.\nTry again in {wait}.")
    return CannotStart(
        f"Cannot reach Discord: {cause or reason(error)}\n"
        "Check the network, https://discordstatus.com, and DISCORD_API_URL if you set it."
    )
