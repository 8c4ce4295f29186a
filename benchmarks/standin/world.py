"""The stand-in's messages and interactions, and their payloads."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Any

Json = dict[str, Any]

BOT_ID, OWNER_ID = 999, 1
DISCORD_EPOCH = 1_420_070_400_000
EPHEMERAL = 64
_serial = count()


def snowflake() -> int:
    return (round(time.time() * 1000) - DISCORD_EPOCH) << 22 | next(_serial) % (1 << 22)


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def member(user_id: int) -> Json:
    return {
        "user": user(user_id),
        "roles": [],
        "flags": 0,
        "joined_at": "2020-01-01T00:00:00+00:00",
        "permissions": "0",
    }


def walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", []))


@dataclass(frozen=True)
class Room:
    guild: int
    """0 for a DM."""
    channel: int
    parent: int | None = None
    """For a thread."""
    locale: str = "en-US"
    """Its server's, and that of everyone in it."""


@dataclass
class Message:
    room: Room
    private: bool = False
    id: int = field(default_factory=snowflake)
    body: Json = field(default_factory=dict)
    edited: str | None = None
    deleted: bool = False
    text: str = ""
    controls: list[Json] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    """By name. Pictures are not kept."""

    def change(self, body: Json, edited: datetime | None) -> None:
        self.body |= body
        self.edited = edited.isoformat() if edited else None
        parts = list(walk(self.body.get("components") or []))
        self.text = "\n".join(filter(None, (part.get("content") for part in [self.body, *parts])))
        self.controls = [part for part in parts if "custom_id" in part and not part.get("disabled")]

    def button(self, label: str) -> Json | None:
        return next((control for control in self.controls if control.get("label") == label), None)

    def control(self, verb: str) -> Json | None:
        """The first whose id has that verb, whatever its label and language."""
        return next((control for control in self.controls if control["custom_id"].split(":")[1] == verb), None)

    @property
    def table(self) -> int:
        """The one that its controls are for, or 0."""
        return max((int(control["custom_id"].split(":")[2]) for control in self.controls), default=0)

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.room.channel),
            **({"guild_id": str(self.room.guild)} if self.room.guild else {}),
            "author": user(BOT_ID),
            "type": 0,
            "content": self.body.get("content") or "",
            "components": self.body.get("components") or [],
            "flags": self.body.get("flags", 0) | EPHEMERAL * self.private,
            "edited_timestamp": self.edited,
            "mentions": [user(int(each)) for each in (self.body.get("allowed_mentions") or {}).get("users", [])],
            **dict.fromkeys(("tts", "pinned", "mention_everyone"), False),
            **{key: [] for key in ("attachments", "embeds", "mention_roles")},
        }


@dataclass
class Interaction:
    room: Room
    user: int
    data: Json
    pressed: Message | None = None
    id: int = field(default_factory=snowflake)
    made_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    original: Message | None = None
    answers: list[Message] = field(default_factory=list)
    dismissed: bool = False
    form: Json | None = None
    """The one that it was answered with."""

    @property
    def is_a_form(self) -> bool:
        return "components" in self.data

    def _whereabouts(self) -> Json:
        if not self.room.guild:
            return {"channel": {"id": str(self.room.channel), "type": 1}, "user": user(self.user), "context": 1}
        return {
            "guild_id": str(self.room.guild),
            "channel": {"id": str(self.room.channel), "type": 0, "name": "games", "position": 0},
            "member": member(self.user),
            "guild_locale": self.room.locale,
        }

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "application_id": str(BOT_ID),
            "type": 5 if self.is_a_form else 3 if self.pressed else 2,
            "token": f"token{self.id}",
            "version": 1,
            **self._whereabouts(),
            "locale": self.room.locale,
            "app_permissions": str((1 << 50) - 1),
            "authorizing_integration_owners": {},
            "data": self.data,
            **({"message": self.pressed.payload()} if self.pressed else {}),
        }
