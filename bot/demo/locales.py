"""SimCord tells the bot that everyone speaks English. This lets its people and servers have other locales."""

from typing import Any
from weakref import WeakKeyDictionary

from simcord import interactions

_locales = WeakKeyDictionary[Any, dict[int, str]]()
_base_payload = interactions.base_payload


def of_people(backend: Any) -> dict[int, str]:
    """A locale for each user id, to be filled in."""
    interactions.base_payload = _with_locales
    return _locales.setdefault(backend, {})


def _with_locales(backend: Any, **interaction: Any) -> tuple[Any, dict[str, Any]]:
    record, payload = _base_payload(backend, **interaction)
    payload["locale"] = _locales.get(backend, {}).get(interaction["user_id"], payload["locale"])
    if "guild_locale" in payload:
        payload["guild_locale"] = backend.get_guild(interaction["guild_id"]).preferred_locale
    return record, payload
