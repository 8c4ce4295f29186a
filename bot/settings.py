"""Settings, from the environment or a `.env` file in the working directory."""

import os
import re
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    AnyUrl,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    UrlConstraints,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.store.files import DELETIONS, companion, sqlite_file

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgres": "postgresql+asyncpg", "postgresql": "postgresql+asyncpg"}
_POSTGRES_OPTIONS = {"ssl", "host", "port", "user", "password", "passfile", "target_session_attrs"}
LONGEST_WEB_URL = 300
"""A link button has room for 512 characters, and the ticket needs some."""


def _default_database(settings: dict[str, Any]) -> str:
    path = settings["data_dir"] / "snowflick.db"
    return URL.create("sqlite", database=str(path)).render_as_string()


def _upper(value: Any) -> Any:
    return value.strip().upper() if isinstance(value, str) else value


def _in_home(folder: Path) -> Path:
    return Path(os.path.expanduser(folder))  # noqa: PTH111 (Path's own raises for a user who has no home)


Folder = Annotated[Path, AfterValidator(_in_home)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    data_dir: Folder = Field(default_factory=lambda: user_data_path("snowflick", appauthor=False))
    database_url: str = Field(default_factory=_default_database, repr=False)
    backup_dir: Folder | None = None
    backup_days: int = Field(default=7, ge=0, le=365)
    deletion_record_days: int = Field(default=90, ge=1, le=36500)
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL"], BeforeValidator(_upper)] = "INFO"
    shard_count: int | None = Field(default=None, ge=1, le=4096)
    shard_ids: Annotated[tuple[int, ...] | None, NoDecode] = None
    discord_api_url: Annotated[AnyUrl, UrlConstraints(allowed_schemes=["http", "https"])] | None = None
    discord_gateway_url: Annotated[AnyUrl, UrlConstraints(allowed_schemes=["ws", "wss"])] | None = None
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"
    web_url: str | None = None
    web_host: str = "127.0.0.1"
    web_port: int = Field(default=8080, ge=1, le=65535)
    replay_linger: float = Field(default=3.0, ge=0, le=30, allow_inf_nan=False)

    @property
    def deletion_record(self) -> Path | None:
        """Beside a SQLite file. For PostgreSQL it is named after the bot, whose id is the first part of its token.

        So it follows a restore into a database of another name, and a test bot's deletions are not the real one's.
        """
        if database := sqlite_file(make_url(self.database_url)):
            return companion(database, DELETIONS)
        if self.discord_token is None:
            return None
        bot = sha256(self.discord_token.get_secret_value().partition(".")[0].encode()).hexdigest()[:12]
        return self.data_dir / f"postgres-{bot}{DELETIONS}"

    @field_validator("backup_days", "deletion_record_days", mode="before")
    @classmethod
    def _days(cls, value: Any) -> Any:
        """As in `14 days` or `off`."""
        typed = re.sub(r"\s*d(ays?)?$", "", str(value).strip().lower())
        return 0 if typed in ("off", "no", "none", "false") else typed

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr | None) -> SecretStr | None:
        bare = re.sub(r"(?i)^bot\s+", "", token.get_secret_value().strip().strip("\"'")) if token else ""
        if not re.fullmatch(r"[\w.\-]*", bare, re.ASCII):
            raise ValueError("a token has only letters, digits, dots, dashes and underscores; copy it again")
        return SecretStr(bare) if bare else None

    @field_validator("database_url")
    @classmethod
    def with_driver(cls, text: str) -> str:
        try:
            url = make_url(text)
            url = url.set(drivername=_DRIVERS[url.get_backend_name()])
        except (ArgumentError, KeyError, ValueError):
            raise ValueError("use sqlite:///path/to/snowflick.db or postgresql://user:password@host/name") from None
        if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
            raise ValueError("name a file, as in sqlite:///snowflick.db: games kept in memory would be lost")
        if url.get_backend_name() == "sqlite":
            url = url.set(database=os.path.expanduser(url.database or ""))  # noqa: PTH111 (Path would change the slashes)
        if "sslmode" in url.query:  # libpq's name for what asyncpg calls ssl
            url = url.update_query_dict({"ssl": str(url.query["sslmode"])}).difference_update_query(["sslmode"])
        if "@" in (url.host or ""):
            raise ValueError("write an @ in the password as %40")
        if url.get_backend_name() != "sqlite" and (unknown := sorted(url.query.keys() - _POSTGRES_OPTIONS)):
            raise ValueError(
                f"remove {', '.join(unknown)} from the end of the URL: the PostgreSQL driver takes sslmode, "
                "and reads a root certificate's path from PGSSLROOTCERT"
            )
        return url.render_as_string(hide_password=False)

    @field_validator("web_url")
    @classmethod
    def _public_address(cls, text: str | None) -> str | None:
        """Without a scheme, it is taken for HTTPS."""
        if not text:
            return None
        try:
            url = HttpUrl(text if "://" in text else f"https://{text}")
        except ValidationError:
            raise ValueError("give the address that players will open, as in https://play.example.com") from None
        if url.username or url.query or url.fragment or len(str(url)) > LONGEST_WEB_URL:
            raise ValueError(f"give a plain address of up to {LONGEST_WEB_URL} characters, with no @, ? or #")
        return str(url)

    @field_validator("replay_linger", mode="before")
    @classmethod
    def _seconds(cls, value: Any) -> Any:
        """As in `2,5` or `4 s`."""
        return re.sub(r"(?i)\s*s(ec(ond)?s?)?\s*$", "", str(value)).replace(",", ".")

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _list_of_shards(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        ids: set[int] = set()
        for part in re.split(r"[\s,;]+", re.sub(r"\s*-\s*", "-", value.strip("[] ,"))):
            match = re.fullmatch(r"(\d{1,4})(?:-(\d{1,4}))?", part)
            if match is None or int(match[2] or match[1]) < int(match[1]):
                raise ValueError("list shard numbers, as in 0,1 or 0-3")
            ids.update(range(int(match[1]), int(match[2] or match[1]) + 1))
        return tuple(sorted(ids))

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be lower than it")
        return self
