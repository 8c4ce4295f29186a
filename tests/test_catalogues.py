"""The translations are current, whole and fit to use. `python -m bot.locales` brings them up to date."""

import re
from string import Formatter

import pytest

from bot.engine import language
from bot.locales import extraction

LANGUAGES = pytest.mark.parametrize("name", language.CATALOGUES)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def forms(value):
    return [value] if isinstance(value, str) else list(value)


@LANGUAGES
def test_a_catalogue_has_every_message_of_the_source_and_no_other(name):
    catalogue = extraction.updated(name)
    assert [message.id for message in extraction.untranslated(catalogue)] == []
    assert {(m.id, m.context) for m in extraction.read(name) if m.id} == {(m.id, m.context) for m in catalogue if m.id}


@LANGUAGES
def test_a_translation_keeps_its_placeholders_commands_and_markdown(name):
    def marks(text):
        optional = {"count"}
        return placeholders(text) - optional, sorted(re.findall(r"`/[\w{} ]+`|\*\*|^-# ", text, re.MULTILINE))

    wrong = [
        translated
        for message in extraction.read(name)
        if message.id
        for translated in forms(message.string)
        if marks(translated) not in map(marks, forms(message.id))
    ]
    assert wrong == []


def test_every_call_gives_the_values_that_its_message_needs():
    wrong = [
        (use.file, use.line)
        for use in extraction.uses()
        if use.function != "N_" and None not in use.values
        if not set().union(*map(placeholders, forms(use.id))) <= use.values
    ]
    assert wrong == []


@pytest.mark.parametrize(("locale", "spoken"), [("de", "de"), ("es-ES", "es"), ("es-419", "es"), ("ja", "en")])
def test_each_of_discords_locales_gets_its_language_or_english(locale, spoken):
    assert language.for_locale(locale) == spoken
