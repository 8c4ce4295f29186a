"""The slash commands' descriptions and choices in each of Discord's locales. Their names stay as released."""

from collections.abc import Callable
from functools import partial

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Where

from bot.engine import language
from bot.engine.language import Later
from bot.engine.phrases import shortened

_TRANSLATED = Where.command_description, Where.group_description, Where.parameter_description, Where.choice_name
ROOM = 100  # characters


def described(message: Later | Callable[[], str]) -> app_commands.locale_str:
    """For a description that has placeholders, or that a function makes. Any other is simply marked with `N_`."""
    words = message.__str__ if isinstance(message, Later) else message
    return app_commands.locale_str(shortened(language.call_in(language.ENGLISH, words), ROOM), words=words)


def choices(**names: str) -> list[app_commands.Choice[str]]:
    """From each value, and the name that people see for it."""
    return [app_commands.Choice(name=name, value=value) for value, name in names.items()]


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in _TRANSLATED or language.for_locale(locale.value) == language.ENGLISH:
            return None
        words = string.extras.get("words") or partial(language.tr, string.message)
        translated = shortened(language.call_in(locale.value, words), ROOM)
        return None if translated == string.message else translated
