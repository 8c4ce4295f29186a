"""The page's own words. They go out in its HTML, from where `page/words.js` reads those that the script needs."""

import html
import json
from string import Template

from bot.engine import language
from bot.engine.language import N_, tr

IN_HTML = {
    "back": N_("Back to the channel"),
    "practise": N_("Practise"),
    "mute": N_("Mute"),
    "scores": N_("Scores"),
    "board": N_("The board"),
    "keys": N_("Tab picks a piece, arrows aim or move it (Shift for more), Enter flicks."),
    "opening": N_("Opening your table…"),
    "advice": N_("If you are still playing, “{button}” on your panel in Discord gives a new link."),
    "no_script": N_("This page needs JavaScript. The buttons in Discord play the same game."),
}
IN_SCRIPT = {
    "notALink": N_("This address is not a whole link."),
    "lost": N_("The connection was lost. Reconnecting…"),
    "plays": N_("{name} plays…"),
    "aimPiece": N_("Aim: {piece}"),
    "movePiece": N_("Move: {piece}"),
    "numbers": N_("{angle}° · power {power}"),
    "aimAt": N_("Aim at…"),
    "options": N_("Options…"),
    "letGo": N_("Let go to cancel"),
    "swipe": N_("That was a swipe. Pull back, take aim, and then let go."),
    "next": N_("Carry on"),
    "over": N_("Game over"),
    "draw": N_("It's a draw!"),
    "won": N_("You win!"),
}


def filled(page: str) -> str:
    """In the present language. The script fills in its own placeholders."""
    words = {name: tr(message, button=tr("Flick by hand")) for name, message in IN_HTML.items()}
    words["language"] = language.current()
    words["in_script"] = json.dumps({name: tr(message) for name, message in IN_SCRIPT.items()}, ensure_ascii=False)
    return Template(page).substitute({name: html.escape(text) for name, text in words.items()})
