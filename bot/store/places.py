"""Where a table or a tournament is shown."""

from dataclasses import dataclass

NO_SERVER = 0
"""A face's and a post's `guild_id` in a DM. A table's row says so with its `place`."""


@dataclass(frozen=True)
class Place:
    """A channel or a thread of a server, or a person's DM with the bot."""

    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """For a thread, its channel."""
    is_private_thread: bool = False

    @staticmethod
    def of(guild_id: int, channel_id: int, audience_id: int) -> "Place":
        """From a row, which keeps a thread's audience but not its parent."""
        return Place(guild_id, channel_id, None if audience_id == channel_id else audience_id)

    @property
    def is_dm(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def audience_id(self) -> int:
        """The channel whose viewers can see what is here."""
        return self.parent_id if self.parent_id and not self.is_private_thread else self.channel_id

    def thread(self, thread_id: int) -> "Place":
        """A public thread of this channel."""
        return Place(self.guild_id, thread_id, self.channel_id)
