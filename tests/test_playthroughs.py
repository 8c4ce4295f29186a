"""One seeded game of each kind, stored as text, so that a change of rules or words shows as a diff.

After a change that is meant, run `python -m tests.test_playthroughs` to store them again.
"""

from pathlib import Path

import pytest

from bot.catalog import installed_games
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import Player
from bot.engine.story import scene_of

STORED = Path(__file__).with_name("playthroughs")
NAMES = ("Ann", "Bob", "Cat")


def playthrough(name):
    """What a spectator reads: each move's number and events, and then the question that the table asks."""
    source = installed_games()[name]
    game, renderer = source.game, source.renderer
    players = [Player(name) for name in NAMES]
    plies = list(play_out(game, [Level.EASY] * len(players), "playthrough"))
    lines = []
    for ply in plies:
        scene = scene_of(game, plies[max(0, ply.number - 1) : ply.number + 1], players)
        lines.append(f"# {ply.number}")
        lines += filter(None, (renderer.narrate(event, NAMES) for event in scene.turns[-1].events))
        if scene.outcome:
            lines.append(f"= {renderer.verdict(scene.view, scene.outcome, NAMES)} Ranks: {scene.outcome.ranks}")
        else:
            lines.append(f"? {renderer.prompt(scene.view, NAMES)}")
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("name", ["elf", "meltdown", "schnipp", "snipsnap", "snowp"])
def test_a_seeded_game_reads_as_stored(name):
    assert playthrough(name) == (STORED / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name in installed_games():
        (STORED / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
