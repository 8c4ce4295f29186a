"""Finding the messages in the source. Babel's own search cannot see into an f-string on Python 3.11."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, pofile

FOLDER = Path(__file__).parent
ROOT = FOLDER.parents[1]
PACKAGES = "bot", "cogs", "renderers"
_SINGULAR = {"tr", "N_", "later", "public_button", "Refusal", "slash"}
_PLURAL = {"trn", "later_n"}
_STARTED = datetime(2026, 12, 26, tzinfo=UTC)


@dataclass(frozen=True)
class Use:
    file: str
    line: int
    function: str
    id: str | tuple[str, str]
    context: str | None
    values: frozenset[str | None]
    """The names of the values that the call gives. None stands for `**values`."""


@cache
def uses() -> list[Use]:
    files = sorted(file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    return [use for file in files for use in sorted(_uses_in(file), key=lambda use: use.line)]


def _uses_in(file: Path) -> Iterator[Use]:
    for call in ast.walk(ast.parse(file.read_bytes())):
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Name)):
            continue
        function = call.func.id
        texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
        where = file.relative_to(ROOT).as_posix(), call.lineno, function
        values = frozenset(keyword.arg for keyword in call.keywords)
        match texts:
            case [str(message)] if function in _SINGULAR:
                yield Use(*where, message, None, values)
            case [str(singular), str(plural), _] if function in _PLURAL:
                yield Use(*where, (singular, plural), None, values | {"count"})
            case [str(context), str(message)] if function == "trc":
                yield Use(*where, message, context, values)


def read(language: str) -> Catalog:
    return pofile.read_po(BytesIO((FOLDER / f"{language}.po").read_bytes()))


def updated(language: str) -> Catalog:
    """The messages of today's source, with the translations that the language's file has for them."""
    file = FOLDER / f"{language}.po"
    old = read(language) if file.exists() else Catalog()
    new = Catalog(
        language.replace("-", "_"),
        project="Snowflick",
        header_comment=old.header_comment if file.exists() else "# Snowflick. See docs/languages.md.",
        creation_date=_STARTED,
        revision_date=_STARTED,
        fuzzy=False,
    )
    for use in uses():
        known = old.get(use.id, use.context)
        empty = "" if isinstance(use.id, str) else ("",) * new.num_plurals
        string = known.string if known and known.id == use.id else empty
        new.add(
            use.id, string, [(use.file, 0)], context=use.context, user_comments=known.user_comments if known else ()
        )
    return new


def untranslated(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id and not (message.string and all(message.string))]


def written(catalogue: Catalog) -> bytes:
    for message in catalogue:
        message.flags.clear()  # Babel would take the sign in "80 % of" for a placeholder
    file = BytesIO()
    pofile.write_po(file, catalogue, width=120, include_lineno=False)
    return file.getvalue()
