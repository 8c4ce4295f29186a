import asyncio
import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from benchmarks.standin.server import StandIn
from bot import __version__
from bot.cli import app


def snowflick(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_the_version_is_the_changelogs_newest(request):
    changelog = (request.config.rootpath / "CHANGELOG.md").read_text(encoding="utf-8")
    assert snowflick("--version").stdout == f"snowflick {__version__}\n"
    assert changelog.split("\n## ")[1].split()[0] == __version__


def test_simulate_prints_json_and_the_same_seed_gives_the_same_games():
    arguments = "simulate", "snowp", "--seats", "easy, random", "--games", 4, "--seed", 7, "--json"
    first, second = (json.loads(snowflick(*arguments).stdout) for _ in range(2))
    assert first["games"] == sum(first["wins"]) + first["draws"] == 4
    assert first["wins"][0] > first["wins"][1] and first["think_ms_max"] >= max(first["think_ms_mean"])
    assert (first["wins"], first["moves_mean"]) == (second["wins"], second["moves_mean"])


def test_simulate_prints_a_table_for_people():
    assert "easy    won" in snowflick("simulate", "snowp", "--seats", "easy,easy", "--games", 1).stdout


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["chess"], "snowp"),
        (["snowp", "--seats", "hard"], "seats 2 to 6"),
        (["snowp", "--seats", "hard,genius"], "easy, casual, normal, hard, expert"),
        (["snowp", "--games", 0], "--games"),
        (["snowp", "--options", '{"round": 1}'], "round"),
        (["snowp", "--options", '{"teams": true}'], "four or six"),
    ],
)
def test_simulate_says_what_is_wrong(arguments, advice):
    result = snowflick("simulate", *arguments)
    assert result.exit_code == 2 and advice in " ".join(result.stderr.replace("│", "").split())


def test_render_writes_the_pictures_of_a_game(tmp_path):
    result = snowflick("render", "snowp", "--seed", 3, "--out", tmp_path / "new", "--options", '{"rounds": 1}')
    files = sorted((tmp_path / "new").iterdir())
    assert f"Wrote {len(files)} pictures" in result.stdout
    assert [file.name for file in (*files[:4], files[-1])] == [
        "000-guide.png",
        "000-table.png",
        "001-replay.gif",
        "001-table.png",
        "results.png",
    ]
    assert {Image.open(file).width for file in files} == {960}


@pytest.mark.parametrize(
    ("saved", "advice"),
    [
        (b"", "DISCORD_TOKEN is not set"),
        (b"DISCORD_TOKEN=\n", "Reset Token"),
        (b"DISCORD_TOKEN=my secret\n", "DISCORD_TOKEN: a token has only"),
        (b"LOG_LEVEL=loud\n", "LOG_LEVEL: Input should be 'DEBUG'"),
        (b"DATABASE_URL=mysql://me:secret@host/db\n", "DATABASE_URL: use sqlite"),
        (b"SHARD_IDS=1\n", "needs SHARD_COUNT"),
        (b"METRICS_PORT=http\n", "METRICS_PORT"),
        ("DISCORD_TOKEN=secret\n".encode("utf-16"), "UTF-8"),
        (b"DISCORD_TOKEN=secret\nDATABASE_URL=sqlite:///.env\n", "Cannot open the database"),
    ],
)
async def test_run_says_what_to_do_about_a_bad_setting_without_a_traceback_or_a_secret(env_file, saved, advice):
    env_file.write_bytes(saved)
    async with StandIn() as discord:
        standin = {
            "DISCORD_API_URL": f"http://{discord.address}",
            "DISCORD_GATEWAY_URL": f"ws://{discord.address}/gateway",
        }
        result = await asyncio.to_thread(CliRunner().invoke, app, ["run"], env=standin)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert advice in result.stderr and "secret" not in result.output
