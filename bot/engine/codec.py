"""A game's values as JSON text, by the types it names in `Game[...]`."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from pydantic import TypeAdapter

from bot.engine.game import AnyGame


class NewerFormat(Exception):
    """The data was stored by a later release."""


@dataclass(frozen=True)
class Part:
    game: AnyGame
    name: str
    adapter: TypeAdapter[Any]

    def dump(self, value: Any) -> str:
        return self.adapter.dump_json(value).decode()

    def load(self, text: str, format: int) -> Any:
        if format > self.game.format:
            raise NewerFormat(f"{self.game.name} format {format} needs a newer release")
        for older in range(format, self.game.format):
            text = json.dumps(self.game.upgrade(self.name, json.loads(text), older))
        return self.adapter.validate_json(text)


@dataclass(frozen=True)
class Codec:
    options: Part
    state: Part
    action: Part
    events: Part


@cache
def codec_for(game: AnyGame) -> Codec:
    options, state, action, event, _view = get_args(game.__orig_bases__[0])  # type: ignore[attr-defined]
    return Codec(
        Part(game, "options", TypeAdapter(options)),
        Part(game, "state", TypeAdapter(state)),
        Part(game, "action", TypeAdapter(action)),
        Part(game, "events", TypeAdapter(tuple[event, ...])),  # type: ignore[valid-type]
    )
