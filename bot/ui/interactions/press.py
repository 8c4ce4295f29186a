"""One acknowledged interaction, and the private answers to it.

A command is acknowledged with a private placeholder, and a component with a silent update. So the original
response is private, and may be edited, unless the pressed message is public: then answers are follow-ups.
"""

import logging
import time
from collections.abc import Awaitable, Hashable
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

import discord

from bot.engine import language
from bot.engine.language import tr
from bot.store.audience import Viewer
from bot.store.places import NO_SERVER, Place
from bot.tables.requests import Request
from bot.tables.table import Person
from bot.ui import api, audience
from bot.ui.address import Address
from bot.ui.discord_clock import DiscordClock
from bot.ui.interactions.open_panels import Key, OpenPanels, Work, delete_quietly
from bot.ui.names import person_of
from bot.ui.panel import Panel

log = logging.getLogger(__name__)

_LINE = "a line"
NOTICE_SECONDS = 45
PANEL_SECONDS = 14 * 60
"""Just inside the life of the token, which is the only means of deleting a private message."""


class Press:
    def __init__(
        self, interaction: discord.Interaction[Any], panels: OpenPanels, address: Address | None = None
    ) -> None:
        self.interaction = interaction
        self.received_at = time.monotonic()
        self.panels = panels
        self.address = address or Address("command", "")
        self.user_id = interaction.user.id
        self.guild_id = interaction.guild_id or NO_SERVER
        self.language = language.for_locale(interaction.locale)
        message = interaction.message
        self.on_public_message = message is not None and not message.flags.ephemeral
        self.panel_id = None if message is None or self.on_public_message else message.id
        """The message of the panel that was pressed, or that this press has shown."""
        self.panel_shown_at: datetime | None = None
        """When this press last showed a panel, by Discord's clock."""
        self.acknowledgement: Awaitable[bool] | None = None
        """Whether Discord took it. Answers wait for that, since a handler may have started before it was known."""
        self._clock: DiscordClock = interaction.client.clock
        self._placeholder = message is None
        self._follow_up: discord.WebhookMessage | None = None
        self._original_is_left = False
        self._shown: Panel | None = None

    @staticmethod
    def of(interaction: discord.Interaction[Any]) -> "Press":
        """A slash command's, which the router made when it acknowledged the command."""
        press: Press = interaction.extras["press"]
        return press

    @property
    def person(self) -> Person:
        return person_of(self.interaction.user)

    @property
    def place(self) -> Place:
        return audience.place_of(self.interaction)

    @cached_property
    def viewer(self) -> Viewer:
        return audience.viewer_of(self.interaction)

    @property
    def request(self) -> Request:
        """About the table that the control names."""
        return self.request_for(self.address.table)

    @property
    def game_request(self) -> Request:
        """For a game's own control, whose scope must be its table's game."""
        return self.request_for(self.address.table, self.address.scope)

    def request_for(self, table_id: int, game: str | None = None) -> Request:
        return Request(self.person, self.guild_id, table_id, self.interaction.id, game)

    @property
    def seconds_left(self) -> float:
        """For which its private messages can still be changed."""
        return PANEL_SECONDS - max(0, (discord.utils.utcnow() - self.interaction.created_at).total_seconds())

    @property
    def is_displaced(self) -> bool:
        """Whether the person's panel for this table is now another press's, such as the Menu."""
        return self.panels.message_id(self.key()) not in (None, self.panel_id)

    @property
    def panel_is_open(self) -> bool:
        """Whether its panel has been neither replaced nor cleared away. Discord does not say if one is dismissed."""
        return self.panel_id is not None and self.panels.message_id(self.key()) == self.panel_id

    @property
    def owns_the_panel(self) -> bool:
        """Whether what the person's panel shows is this press's doing, and not a later one's."""
        return self.panels.shown_by(self.key()) is self

    @property
    def owns_the_notice(self) -> bool:
        return self.panels.shown_by(self.key(_LINE)) is self

    @property
    def by_manager(self) -> bool:
        granted = self.interaction.permissions
        return granted.manage_guild or granted.administrator

    @property
    def values(self) -> list[str]:
        """What was chosen in a menu, or typed into a form, or else the button's argument."""
        data: Any = self.interaction.data
        if self.interaction.type is discord.InteractionType.modal_submit:
            return [label["component"].get("value") or "" for label in data["components"] if "component" in label]
        return list(data.get("values", [self.address.argument] if data.get("component_type") == 2 else []))

    async def defer(self) -> None:
        """A form can be sent after its panel has gone. It is then answered as a command is."""
        response = self.interaction.response
        try:
            await api.in_time(response.defer(ephemeral=True, thinking=self._placeholder), api.ANSWER_SECONDS)
        except discord.NotFound as error:
            if error.code != api.UNKNOWN_MESSAGE or self._placeholder or self.on_public_message:
                raise
            self._placeholder, self.panel_id = True, None
            await api.in_time(response.defer(ephemeral=True, thinking=True), api.ANSWER_SECONDS)

    async def say(self, text: str, seconds: float = NOTICE_SECONDS) -> None:
        """A private line, which leaves any pressed panel as it is."""
        if not await self._can_be_answered():
            return
        if self._placeholder:
            self._placeholder = False
            edited = await self._edit(content=text)
            await self.panels.adopt(
                self.key(_LINE), edited.id, self.interaction.delete_original_response, seconds, self
            )
        else:
            sent = await self._send(content=text)
            await self.panels.adopt(self.key(_LINE), sent.id, sent.delete, seconds, self)

    def clear_notice(self) -> None:
        """Clear away the last line that was said to the person, which would pass for the answer to this press."""
        self.panels.close_soon(self.key(_LINE))

    async def show(
        self,
        panel: Panel,
        topic: Hashable | None = None,
        seconds: float = PANEL_SECONDS,
        unless_dismissed: bool = False,
    ) -> bool:
        """A private panel, in place of the pressed one or the last one shown. A person has one panel to a topic.

        Says whether it was shown.
        """
        if not await self._can_be_answered():
            return False
        stamped = replace(panel, drawn_at=max(self.interaction.created_at, self._clock.now()))
        key = self.key(topic)
        is_shown, _ = await stamped.send_with(lambda version: self._show(version, key, seconds, unless_dismissed))
        self._shown = panel if is_shown else None
        return is_shown

    async def refresh(self, panel: Panel, topic: Hashable | None = None) -> None:
        """Show it only if it says something new, since an edit closes any menu that the person has open."""
        if self._shown is None or self._shown.content != panel.content:
            await self.show(panel, topic, unless_dismissed=True)

    async def move_to_the_foot(self, topic: Hashable | None = None) -> None:
        """Have the next panel sent anew, below what has been posted since the command's placeholder."""
        if self._placeholder and await self._can_be_answered():
            await self._leave_the_placeholder(self.key(topic), self.seconds_left)

    async def _leave_the_placeholder(self, key: Key, seconds: float) -> None:
        """It must be filled, or Discord would put the follow-up in its place. It goes when the follow-up comes."""
        await self._edit(content=tr("Here you are:"))
        await self.panels.adopt(key, 0, self.interaction.delete_original_response, seconds, self)
        self._placeholder, self._original_is_left = False, True

    async def _show(self, panel: Panel, key: Key, seconds: float, unless_dismissed: bool) -> bool:
        seconds = min(seconds, self.seconds_left)
        if self._follow_up or not (self.on_public_message or self._original_is_left):
            view, files = panel.build()
            delete = self._follow_up.delete if self._follow_up else self.interaction.delete_original_response
            edit = self._follow_up.edit if self._follow_up else self.interaction.edit_original_response
            try:
                edited = await api.in_time(edit(view=view, attachments=files), api.ANSWER_SECONDS)
            except discord.HTTPException as error:
                if panel.has_a_lesser_form_for(error):
                    raise
                # Discord has been known to refuse uploads into a deferred response.
                log.info("Sending a panel anew, since editing gave %s", error)
                if self._placeholder:
                    await self._leave_the_placeholder(key, seconds)
            else:
                self._placeholder = False
                self.panel_id = edited.id
                self.panel_shown_at = self._clock.shown_at(edited)
                await self.panels.adopt(key, edited.id, delete, seconds, self)
                return True
        if unless_dismissed:
            return False
        self._placeholder = False
        view, files = panel.build()
        self._follow_up = await self._send(view=view, files=files)
        self.panel_id = self._follow_up.id
        self.panel_shown_at = self._clock.shown_at(self._follow_up)
        await self.panels.adopt(key, self.panel_id, self._follow_up.delete, seconds, self)
        return True

    async def dismiss(self) -> None:
        """Clear away the pressed panel or the command's placeholder: the table itself is the answer."""
        if not self.on_public_message and await self._can_be_answered():
            self._placeholder = False
            if self.interaction.message:
                self.panels.disown(self.key(), self.interaction.message.id)
            await delete_quietly(self.interaction.delete_original_response)

    async def clear_panel(self, topic: Hashable | None = None) -> None:
        """Clear away the person's panel for this table or another topic, if they have left one open."""
        await self.panels.close(self.key(topic))

    def redraw_later(self, name: Hashable, seconds: float, redraw: Work) -> None:
        """In the person's language, and in place of what they have planned under that name."""

        async def spoken() -> None:
            language.speak(self.language)
            await redraw()

        self.panels.plan(self.queue, name, seconds, spoken)

    @property
    def queue(self) -> Key:
        """The presses that this one is in line with."""
        return Key(self.user_id, self.address.table)

    def key(self, topic: Hashable | None = None) -> Key:
        return Key(self.user_id, topic or self.address.table or self.address.scope)

    async def _can_be_answered(self) -> bool:
        return self.acknowledgement is None or await self.acknowledgement

    async def _edit(self, **message: Any) -> discord.InteractionMessage:
        return await api.in_time(self.interaction.edit_original_response(**message), api.ANSWER_SECONDS)

    async def _send(self, **message: Any) -> discord.WebhookMessage:
        sending = self.interaction.followup.send(ephemeral=True, wait=True, **message)
        sent: discord.WebhookMessage = await api.in_time(sending, api.ANSWER_SECONDS)
        return sent
