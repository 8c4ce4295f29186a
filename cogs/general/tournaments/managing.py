"""A tournament's private menu: withdrawing, and what its organiser or a manager can do."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle, SelectOption

from bot.engine.game import Level
from bot.engine.language import public_button, tr, trn
from bot.engine.phrases import shortened
from bot.engine.rivals import level_name
from bot.store import servers
from bot.store.database import Database
from bot.store.rows import EntrantRow
from bot.tournaments import entries
from bot.tournaments.commands import TournamentCommands
from bot.tournaments.entries import Asker
from bot.tournaments.repository import TournamentRepository
from bot.tournaments.tournament import Tournament
from bot.ui.address import Button, Controls, Row, rows_of
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import tournament_words as words
from bot.ui.messages.match_message import SCOPE
from bot.ui.messages.tournament_message import button
from bot.ui.names import plain
from bot.ui.panel import Panel, Part
from cogs.general.base import GeneralCog

MENU_ROOM = 25  # options


def asker(press: Press) -> Asker:
    return Asker(press.person, press.guild_id, press.by_manager)


def tournament_id(press: Press) -> int:
    """A control's argument is the tournament's number, and perhaps one more value."""
    return int(press.address.argument.split()[0])


def _more(press: Press) -> int:
    return int(press.address.argument.split()[1])


@dataclass(eq=False)
class Managing(GeneralCog):
    scope = SCOPE
    db: Database
    repository: TournamentRepository
    commands: TournamentCommands

    @route("menu")
    async def menu(self, press: Press) -> None:
        tournament = await self._load(press)
        if tournament.in_lobby:
            entries.require_organiser(tournament, asker(press))
        await self._show_menu(press, tournament)

    @route("start")
    async def start(self, press: Press) -> None:
        await self.commands.start(asker(press), tournament_id(press))
        await press.clear_panel(SCOPE)

    @route("computers")
    async def set_computers(self, press: Press) -> None:
        await self._show_menu(
            press, await self.commands.set_computers(asker(press), tournament_id(press), _more(press))
        )

    @route("level")
    async def set_level(self, press: Press) -> None:
        level = Level(press.values[0])
        await self._show_menu(press, await self.commands.set_computers(asker(press), tournament_id(press), level=level))

    @route("games")
    async def set_games(self, press: Press) -> None:
        await self._show_menu(press, await self.commands.set_games(asker(press), tournament_id(press), press.values))

    @route("weekly")
    async def set_weekly(self, press: Press) -> None:
        on = bool(_more(press))
        await self._show_menu(press, await self.commands.set_weekly(asker(press), tournament_id(press), on))

    @route("finish")
    async def ask_to_finish(self, press: Press) -> None:
        tournament = await self._load(press)
        entries.require_may_finish(tournament, asker(press))
        effect = tr(
            "Games in play are scored as they stand, unrated, and no more are opened. Whoever leads then is champion."
        )
        effect += _losses_stand(tournament)
        yes = button(tournament, "finished", tr("Yes, finish it"), ButtonStyle.danger)
        await _ask(press, tournament, tr("Finish now?"), effect, yes)

    @route("finished")
    async def finish(self, press: Press) -> None:
        await self.commands.finish(asker(press), tournament_id(press))
        await press.clear_panel(SCOPE)

    @route("remove")
    async def ask_to_remove(self, press: Press) -> None:
        tournament, user_id = await self._load(press), int(press.values[0])
        entries.require_may_remove(tournament, asker(press), user_id)
        if user_id == press.user_id and tournament.running:
            await self.ask_to_withdraw(press)
            return
        question = tr("Remove {person}?", person=f"<@{user_id}>")
        if tournament.running:
            effect = tr("They lose any matches that they have left, unrated, and get no place.")
        else:
            effect = tr("You can join again.") if user_id == press.user_id else tr("They cannot join it again.")
        await _ask(
            press,
            tournament,
            question,
            effect,
            button(tournament, "removed", tr("Yes, remove them"), ButtonStyle.danger, user_id),
        )

    @route("removed")
    async def remove(self, press: Press) -> None:
        await self._show_menu(press, await self.commands.remove(asker(press), tournament_id(press), _more(press)))

    @route("withdraw")
    async def ask_to_withdraw(self, press: Press) -> None:
        tournament = await self._load(press)
        effect = _if_withdrawn(tournament, entries.require_still_in(tournament, press.user_id))
        yes = button(tournament, "withdrawn", tr("Yes, withdraw"), ButtonStyle.danger)
        await _ask(press, tournament, tr("Do you want to withdraw?"), effect, yes)

    @route("withdrawn")
    async def withdraw(self, press: Press) -> None:
        await self.commands.withdraw(asker(press), tournament_id(press))
        await press.show(Panel([tr("You have withdrawn.")]), SCOPE, seconds=10)

    @route("cancel")
    async def ask_to_cancel(self, press: Press) -> None:
        tournament = await self._load(press)
        entries.require_may_cancel(tournament, asker(press))
        effect = (
            tr("It ends with no champion, and any open matches are closed unscored. Finished games stay rated.")
            if tournament.running
            else tr("It has not started, so nobody loses anything.")
        )
        effect += _losses_stand(tournament)
        effect += f" {tr('It stops repeating.')}" if tournament.row.weekly_zone else ""
        yes = button(tournament, "cancelled", tr("Yes, cancel it"), ButtonStyle.danger)
        await _ask(press, tournament, tr("Cancel it for everyone?"), effect, yes)

    @route("cancelled")
    async def cancel(self, press: Press) -> None:
        await self.commands.cancel(asker(press), tournament_id(press))
        await press.show(Panel([tr("You have cancelled it.")]), SCOPE, seconds=10)

    async def _show_menu(self, press: Press, tournament: Tournament) -> None:
        off = (await servers.settings(self.db, press.guild_id)).games_off
        await press.show(_menu(press, tournament, off), SCOPE)

    async def _load(self, press: Press) -> Tournament:
        tournament = await self.repository.load(tournament_id(press), press.guild_id)
        entries.require_open(tournament)
        return tournament


async def _ask(press: Press, tournament: Tournament, question: str, effect: str, yes: Button) -> None:
    no = button(tournament, "menu", tr("No, go back"))
    await press.show(Panel([f"### {question}\n{effect}", Row(yes, no)]), SCOPE)


def _losses_stand(tournament: Tournament) -> str:
    """Only at a table of more than two does the game go on after someone has lost."""
    may_have_losers = any(len(row.seeds) > 2 for row in tournament.being_played)
    return f" {tr('Those who were already out keep their result.')}" if may_have_losers else ""


def _if_withdrawn(tournament: Tournament, entrant: EntrantRow) -> str:
    if tournament.has_rounds:
        leaving = tr("You resign any game that you are in, and keep your points.")
        back = tr("**{button}** brings you back for a later round.", button=public_button("Join"))
        return f"{leaving} {back}" if tournament.takes_entries else leaving
    if not tournament.has_matches_left(entrant):
        matches = tr("You have no match left to play.")
    elif tournament.open_matches_of(entrant):
        matches = tr(
            "You resign any match that you are playing, which counts as a loss if both of you have played. "
            "You lose the rest by walkover."
        )
    else:
        matches = tr("You lose what you have left to play by walkover, and no rating changes.")
    return f"{matches} {tr('You keep your results so far, and any place that the matches you played have earned.')}"


def _menu(press: Press, tournament: Tournament, games_off: Sequence[str]) -> Panel:
    parts: list[Part] = [f"### 🏆 {plain(words.title(tournament))}\n{words.progress(tournament)}"]
    entrant = tournament.entrant(press.user_id)
    game = next((row.game for row in tournament.this_round), tournament.row.game)
    buttons = [Controls("help").button("read", tr("Rules"), game)] if tournament.running else []
    if tournament.running and entrant and tournament.is_still_in(entrant):
        buttons.append(button(tournament, "withdraw", tr("Withdraw"), ButtonStyle.danger))
    if tournament.open and entries.may_organise(tournament, asker(press)):
        parts += _games(tournament, games_off) if tournament.in_lobby and tournament.is_night else []
        parts += _computers(tournament) if tournament.in_lobby else []
        parts += _removal_menus(tournament) if tournament.in_lobby or press.by_manager else []
        is_weekly = bool(tournament.row.weekly_zone)
        weekly = tr("Repeat weekly: on") if is_weekly else tr("Repeat weekly: off")
        parts.append(Row(button(tournament, "weekly", weekly, more=int(not is_weekly))))
        if tournament.running and not tournament.is_knockout:
            buttons.append(button(tournament, "finish", tr("Finish now")))
        if tournament.in_lobby and entries.why_not_start(tournament) is None:
            buttons.append(button(tournament, "start", tr("Start"), ButtonStyle.success))
        buttons.append(button(tournament, "cancel", tr("Cancel for everyone"), ButtonStyle.danger))
    return Panel([*parts, *rows_of([*buttons, Controls("table").button("dismiss", tr("Done"))])])


def _games(tournament: Tournament, off: Sequence[str]) -> list[Part]:
    options = [
        SelectOption(label=game.title, value=name, default=name in tournament.row.games)
        for name, game in tournament.catalogue.items()
        if name not in off
    ]
    menu = Controls(SCOPE).menu("games", tr("Games"), options, tournament.id, most=len(options))
    return [f"**{tr('Games')}**", menu] if options else []


def _computers(tournament: Tournament) -> list[Part]:
    """Each button says how many there are to be, so that a double tap does no more than one."""
    row = tournament.row
    to_fill = tournament.full_size - tournament.size
    buttons = []
    if tournament.size < tournament.sizes[-1]:
        buttons.append(button(tournament, "computers", tr("Add a computer"), more=row.computers + 1))
    if to_fill > 1:
        label = tr("Fill up to {size} players", size=tournament.full_size)
        buttons.append(button(tournament, "computers", label, more=row.computers + to_fill))
    if row.computers:
        buttons.append(button(tournament, "computers", tr("No computers"), more=0))
    levels = [
        SelectOption(
            label=tr("Computers' level: {level}", level=level_name(level)), value=level, default=level is row.level
        )
        for level in tournament.game.levels
    ]
    menu = Controls(SCOPE).menu("level", "", levels, tournament.id) if row.computers else None
    return [
        trn("{count} computer is playing.", "{count} computers are playing.", row.computers) if row.computers else None,
        *rows_of(buttons),
        menu,
    ]


def _removal_menus(tournament: Tournament) -> list[Part]:
    options = [
        SelectOption(label=shortened(name, 100), value=str(entrant.user_id))
        for name, entrant in zip(tournament.names, tournament.entrants, strict=True)
        if entrant.user_id and tournament.is_still_in(entrant)
    ]
    options.sort(key=lambda option: option.label.casefold())
    return [
        Controls(SCOPE).menu(
            "remove", tr("Remove a player…"), options[first : first + MENU_ROOM], f"{tournament.id} {first}"
        )
        for first in range(0, len(options), MENU_ROOM)
    ]
