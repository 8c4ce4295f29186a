"""The language that is being spoken just now, and messages in it.

A face sets the language before it makes any words. A message is a whole English sentence with `{named}` placeholders,
and one that no catalogue has stays English. `python -m bot.locales` finds the messages by the names used here.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, lru_cache, wraps
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

ENGLISH = "en"
CATALOGUES = {file.stem: file for file in sorted((Path(__file__).parents[1] / "locales").glob("*.po"))}
"""By language, such as `de` or `pt-BR`."""

_current = ContextVar("language", default=ENGLISH)
_public = ContextVar[str | None]("the language of public messages, if it may be another", default=None)


def current() -> str:
    return _current.get()


def for_locale(locale: object) -> str:
    """The language for one of Discord's locales: `es-419` gets `es`, and one with no catalogue gets English."""
    name = str(locale)
    if name in CATALOGUES:
        return name
    family = name.partition("-")[0]
    return family if family in CATALOGUES else ENGLISH


def speak(language: str) -> None:
    """For the rest of this task, and the tasks that it starts."""
    _current.set(for_locale(language))
    _public.set(None)


def note_public(language: str) -> None:
    """What is being said is private, and the server's public messages are in this language. See `public_button`."""
    _public.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token, public = _current.set(for_locale(language)), _public.set(None)
    try:
        yield
    finally:
        _current.reset(token)
        _public.reset(public)


def call_in(language: str, work: Callable[..., Result], *arguments: Any) -> Result:
    """For work that is handed to another thread or process, which would not know the language."""
    with speaking(language):
        return work(*arguments)


def tr(message: str, /, **values: object) -> str:
    """With no values the message is not a template, so it may be any text at all."""
    translated = _catalogue(current()).gettext(message) if message else message
    return translated.format(**values) if values else translated


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits the count, which is also the placeholder `{count}`."""
    return _catalogue(current()).ngettext(singular, plural, count).format(**{"count": count} | values)


def trc(context: str, message: str, /, **values: object) -> str:
    """For a short message that is translated in more than one way. Only translators see the context."""
    return _catalogue(current()).pgettext(context, message).format(**values)


def N_(message: str) -> str:
    """Marks a message that is defined ahead of time, and is given to `tr` when it is shown."""
    return message


@dataclass(frozen=True)
class Later:
    """A message that is translated whenever it is made into a string."""

    message: str
    values: Mapping[str, object] = field(default_factory=dict)
    plural: tuple[str, int] | None = None

    def __str__(self) -> str:
        return trn(self.message, *self.plural, **self.values) if self.plural else tr(self.message, **self.values)


class _PublicLabel(Later):
    def __str__(self) -> str:
        with speaking(_public.get() or current()):
            return super().__str__()


def public_button(label: str) -> Later:
    """The name of a public message's button as the reader sees it there, which may not be in their own language."""
    return _PublicLabel(label)


def later(message: str, /, **values: object) -> Later:
    return Later(message, values)


def later_n(singular: str, plural: str, count: int, /, **values: object) -> Later:
    return Later(singular, values, (plural, count))


def cache_by_language(size: int = 16) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """`lru_cache`, for a function whose result has words in it that are not among its arguments."""

    def decorate(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        @lru_cache(size)
        def cached(_language: str, *arguments: Any, **options: Any) -> Result:
            return work(*arguments, **options)

        @wraps(work)
        def call(*arguments: Hashable, **options: Hashable) -> Result:
            return cached(current(), *arguments, **options)

        return call  # type: ignore[return-value]

    return decorate


def compiled(catalogue: Path) -> bytes:
    from babel.messages import mofile, pofile

    file = BytesIO()
    mofile.write_mo(file, pofile.read_po(BytesIO(catalogue.read_bytes())))
    return file.getvalue()


@cache
def _catalogue(language: str) -> NullTranslations:
    """A wheel has each catalogue compiled. In a checkout there is only its source, which may just have been edited."""
    if language == ENGLISH:
        return NullTranslations()
    built = CATALOGUES[language].with_suffix(".mo")
    return GNUTranslations(BytesIO(built.read_bytes() if built.exists() else compiled(CATALOGUES[language])))
