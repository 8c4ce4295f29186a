from bot.engine.game import TABLE, Level
from bot.engine.playout import Ply, play_out
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.games.snowp import GAME
from bot.games.snowp.model import Carry, Colour
from renderers.kit import furniture
from renderers.snowp import art, board


def test_only_a_sealed_choice_is_called_secret_and_not_a_change_to_the_table():
    def called_secret(*plies):
        pieces = board.layout(scene_of(GAME, plies, [Player("Ann"), Player("Bob")]))
        return furniture.caption("A choice was made in secret", board.CAPTION_Y) in pieces

    games = (list(play_out(GAME, [Level.EASY] * 2, f"tie {number}")) for number in range(40))
    before, sealed = next(
        (plies[ply.number - 1], ply)
        for plies in games
        for ply in plies
        if isinstance(ply.action, Carry) and not ply.events
    )
    assert called_secret(before, sealed)
    assert not called_secret(before, Ply(sealed.number, TABLE, None, (), before.state))


def test_an_empty_slot_on_a_sled_is_one_solid_shape():
    for colour in Colour:
        slot = art.sled_bell(colour, held=False).image
        body = slot.crop((slot.width // 2 - 7, slot.height // 2 - 7, slot.width // 2 + 7, slot.height // 2 + 7))
        ((_, (*_, opacity)),) = body.getcolors()
        assert opacity == 255
