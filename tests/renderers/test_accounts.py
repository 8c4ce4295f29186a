"""Describe the board: whole sentences that leave out no piece, and give away no secret."""

from random import Random

import pytest

from bot.catalog import installed_games
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import COMPUTER_NAMES, Player
from bot.engine.story import scene_of
from bot.games.meltdown.comet import name_of
from bot.games.snipsnap import judging
from renderers.elf import words as elf_words
from tests.cogs.test_elf_secrets import swapped
from tests.wording import said


def account(name, plies, seats, viewer):
    source, names = installed_games()[name], COMPUTER_NAMES[:seats]
    return source.renderer.describe(scene_of(source.game, plies, [*map(Player, names)], viewer), viewer, names)


def moments(name, seats):
    """The state and its account, for a seat and a spectator in turn, at each new kind of moment and at the end."""
    plies, kinds = list(play_out(installed_games()[name].game, [Level.EASY] * seats, "accounts")), set()
    for ply in plies:
        kind = (frozenset(map(type, ply.events)), ply is plies[-1])
        if kind not in kinds:
            kinds.add(kind)
            viewer = None if len(kinds) % 3 == 0 else len(kinds) % seats
            text = account(name, [ply], seats, viewer)
            assert all(line[-1] in ".!?…" and line[0].isupper() for line in text.splitlines())
            assert viewer is not None or not ("You" in text or "(you)" in text)
            yield ply.state, viewer, text


def test_snowp_gives_an_aim_for_every_bell():
    for state, _, text in moments("snowp", 6):
        assert text.count(" at power ") == (0 if state.position.phase == "over" else len(state.position.bells))
        assert text.count("has scored") == 3


def test_meltdown_names_every_snowman_and_tile():
    for state, _, text in moments("meltdown", 4):
        assert text.count("-ball snowman is on") == len(state.snowmen)
        assert all(
            f"{name_of(at)} is {tile.suit.name.title()} {tile.value}" in text for at, tile in enumerate(state.tiles)
        )


def test_elf_gives_the_seats_own_hand():
    for state, viewer, text in moments("elf", 6):
        assert (
            said("You hold") not in text
            if viewer is None
            else f"You hold {elf_words.hand(state.hands[viewer])}." in text
        )


def test_snip_snap_names_every_die_on_the_table():
    for state, _, text in moments("snipsnap", 6):
        shown = " ".join(line for line in text.splitlines() if " show" in line).replace(",", "").replace(".", "")
        faces = list(judging.lying(state, state.claims).values())
        assert all(shown.split().count(face) == faces.count(face) for face in faces)


@pytest.mark.parametrize("seats", [2, 4])
def test_swapping_the_cards_that_an_elf_cannot_see_changes_no_word(seats):
    chance = Random(seats)
    for ply in play_out(installed_games()["elf"].game, [Level.RANDOM] * seats, "secrets"):
        for viewer in (None, *range(seats)):
            assert account("elf", [swapped(ply, viewer, chance)], seats, viewer) == account("elf", [ply], seats, viewer)
