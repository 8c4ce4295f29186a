"""What the welcome and `/help` offer a server as a whole."""

from bot.engine.language import tr
from bot.store.rows import ServerRow
from bot.ui.address import Controls, Row
from bot.ui.messages.match_message import SCOPE


def for_a_server(server: ServerRow, with_morning_post: bool) -> Row:
    row = Row(Controls(SCOPE).button("night", tr("Host a game night"), emoji="🌙"))
    if with_morning_post and server.morning_channel_id is None:
        row.add_item(Controls("settings").button("here", tr("Post the puzzle here daily"), emoji="☀️"))
    return row
