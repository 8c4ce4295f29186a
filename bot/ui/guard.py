"""What comes before every press and command: the languages are noted, and what may not be acted on is refused."""

from bot.engine import language
from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.store import queries
from bot.store.languages import Languages
from bot.tables.repository import NoSuchTable
from bot.tables.service import Tables
from bot.tournaments.repository import NoSuchTournament, TournamentRepository
from bot.ui.delivery.bulletins import BulletinPublisher
from bot.ui.delivery.presenter import Presenter
from bot.ui.delivery.stale_messages import StaleMessageGuard
from bot.ui.interactions.press import Press
from bot.ui.messages import match_message


class LostTable(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("There is no such table any more. `/games` lists yours, and `/help` starts a new one."))


class Guard:
    def __init__(
        self,
        tables: Tables,
        tournaments: TournamentRepository,
        presenter: Presenter,
        bulletins: BulletinPublisher,
        languages: Languages,
    ) -> None:
        self._db = tables.db
        self._tournaments = tournaments
        self._languages = languages
        self._boards = StaleMessageGuard(presenter, tables.scheduler, LostTable)
        self._bulletins = StaleMessageGuard(bulletins, tables.scheduler, NoSuchTournament)

    async def check(self, press: Press) -> None:
        """Whoever presses in a table's own channel can see it. From anywhere else, that is looked up."""
        await self._note_languages(press)
        message, address, here = press.interaction.message, press.address, press.place.channel_id
        if message and address.scope == match_message.SCOPE and address.argument:
            tournament_id = int(address.argument.split()[0])
            if (await self._bulletins.check(press, message, tournament_id)).channel_id != here:
                await self._tournaments.seen_by(press.viewer, tournament_id)
        if message and address.table:
            mark = await self._boards.check(press, message, address.table)
            # A manager may close a table whose channel is gone or hidden, which shows them nothing of it.
            is_elsewhere = mark.guild_id and mark.channel_id != here and address.scope != "settings"
            if is_elsewhere and not await queries.is_visible(self._db, press.viewer, address.table):
                raise NoSuchTable

    async def _note_languages(self, press: Press) -> None:
        """Discord tells a person's locale only with their presses, so it is kept for DMs."""
        await self._languages.note_person(press.user_id, press.language)
        if locale := press.interaction.guild_locale:
            await self._languages.note_server(press.guild_id, language.for_locale(locale))
        language.note_public(press.language if press.place.is_dm else await self._languages.of_server(press.guild_id))
