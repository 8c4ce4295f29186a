"""`/<game> play`: the options that every game has, joined with the game's own."""

import inspect
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import discord
from discord import app_commands

from bot.engine.game import Level, Refusal
from bot.store.rows import Pace
from bot.tables import lobby
from bot.tables.table import Table
from bot.ui.client import Interaction
from bot.ui.names import person_of
from bot.ui.press import Press
from bot.ui.slash import slash

if TYPE_CHECKING:
    from bot.ui.game_cog import AnyGameCog

HOUR = 3600
TURN_LIMITS = {"12 hours": 12 * HOUR, "1 day": 24 * HOUR, "3 days": 72 * HOUR, "1 week": 168 * HOUR, "no limit": None}
USUAL_LIMIT = "1 day"
GUESTS = ("invite", "invite2", "invite3", "invite4", "invite5")

_DESCRIPTIONS = {
    "computers": "How many computer players to seat",
    "level": "How well the computers play (normal if not given)",
    "pace": "Live is played in one sitting; async is a turn whenever you can",
    "turn_limit": "The time for each turn at async pace (1 day if not given)",
    **dict.fromkeys(GUESTS, "Keep a seat for someone, and ping them"),
}
_PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}


@dataclass(frozen=True)
class Wishes:
    options: Any
    computers: int = 0
    level: str | None = None
    pace: str | None = None
    turn_limit: str | None = None
    guests: tuple[discord.Member | discord.User, ...] = ()


def play_command(cog: "AnyGameCog") -> app_commands.Command[Any, ..., None]:
    options = cog.options
    own = inspect.signature(options).parameters
    others = cog.game.seat_counts[-1] - 1
    shared: dict[str, Any] = {
        "computers": app_commands.Range[int, 0, others],
        "level": Literal["easy", "normal", "hard"],
        "pace": Literal["live"] if cog.game.race else Literal["live", "async"],
        **({} if cog.game.race else {"turn_limit": Literal[tuple(TURN_LIMITS)]}),
    }
    guests = GUESTS[:others]

    async def play(interaction: Interaction, **given: Any) -> None:
        wishes = Wishes(
            options(**{name: given[name] for name in own}),
            guests=tuple(given[name] for name in guests if given[name]),
            **{name: given[name] for name in shared if given[name] is not None},
        )
        press = cog.club.press(interaction)
        await open_lobby(cog, press, wishes)
        await press.dismiss()

    def optional(name: str, kind: Any) -> inspect.Parameter:
        return inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=kind)

    play.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD),
            *(optional(name, kind) for name, kind in shared.items()),
            *own.values(),
            *(optional(name, discord.User) for name in guests),
        ]
    )
    described = {name: _DESCRIPTIONS[name] for name in (*shared, *guests)}
    described |= getattr(options, "__discord_app_commands_param_description__", {})
    app_commands.describe(**described)(play)
    return slash(f"Open a table for {cog.game.title}")(play)


async def open_lobby(cog: "AnyGameCog", press: Press, wishes: Wishes) -> Table:
    if any(guest.bot for guest in wishes.guests):
        raise Refusal("Bots cannot be invited. Use the `computers` option for a computer player.")
    pace = Pace(wishes.pace or ("async" if wishes.turn_limit else "live"))
    limit = TURN_LIMITS[wishes.turn_limit or USUAL_LIMIT]
    table = lobby.new_table(cog.game, wishes.options, pace, limit, press.place, cog.club.tables.clock())
    guests = [person_of(guest) for guest in wishes.guests]
    lobby.seat_party(table, press.person, guests, wishes.computers, Level(wishes.level or "normal"))
    return await post_new_table(cog, press, table)


async def post_new_table(cog: "AnyGameCog", press: Press, table: Table) -> Table:
    require_permissions(press)
    tables = cog.club.tables
    await tables.add(table, press.user_id)
    await cog.club.presenter.show(table.id)
    table = await tables.load(table.id)
    if table.row.message_id is None and table.row.paused:
        await tables.discard(table.id)
        raise Refusal("Discord will not let me post in this channel. Try another, or ask a server manager.")
    if table.row.message_id is None:
        raise Refusal("Discord did not take my message. I will keep trying, and the table should appear shortly.")
    return table


def require_permissions(press: Press) -> None:
    channel = press.interaction.channel
    unneeded = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    granted = press.interaction.app_permissions
    if missing := [name for key, name in _PERMISSION_NAMES.items() if key != unneeded and not getattr(granted, key)]:
        raise Refusal(
            f"I cannot post a table in this channel. Ask a server manager to give me **{', '.join(missing)}** here, "
            "or play in another channel."
        )
