"""The stand-in enforces what it claims to, or the tests that lean on it would show nothing."""

import os

import aiohttp
import pytest
from discord import Client, HTTPException, Intents
from discord.http import Route

from benchmarks.standin import schema
from benchmarks.standin.server import API, TOKEN
from benchmarks.standin.unkind import FORUM, UnkindStandIn


async def post(discord, path, **body):
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(headers=headers) as session:
        response = await session.post(f"http://{discord.address}{API}{path}", json=body)
        answer = await response.json()
        return response.status, answer.get("code", answer.get("id"))


async def test_the_deadline_a_single_acknowledgement_and_token_expiry(discord):
    prompt, late = [await discord.slash(discord.new_room(), 1, "snowp play") for _ in range(2)]
    late.made_at -= 3.1
    assert await post(discord, f"/interactions/{late.id}/t/callback", type=5) == (404, 10062)
    assert [await post(discord, f"/interactions/{prompt.id}/t/callback", type=5) for _ in range(2)] == [
        (200, None),
        (400, 40060),
    ]
    prompt.made_at -= 901
    assert await post(discord, f"/webhooks/999/token{prompt.id}", content="hi") == (401, 50027)


async def test_nonces_and_the_channel_rate_limit(discord):
    discord.openapi = None
    path = f"/channels/{discord.new_room().channel}/messages"
    answers = [await post(discord, path, content="hi", nonce="same", enforce_nonce=True) for _ in range(6)]
    assert len(set(answers[:5])) == 1 and answers[5][0] == 429


async def test_application_emojis_are_made_listed_and_deleted(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://{discord.address}{API}")
    picture = b"\x89PNG\r\n\x1a\n"
    async with Client(intents=Intents.none()) as client:
        await client.login(TOKEN)
        made = await client.create_application_emoji(name="snow", image=picture)
        for name, image in [("snow", picture), ("no spaces", picture), ("heavy", picture + bytes(256 << 10))]:
            with pytest.raises(HTTPException):
                await client.create_application_emoji(name=name, image=image)
        assert await client.fetch_application_emojis() == [made]
        await made.delete()
        assert await client.fetch_application_emojis() == []


@pytest.mark.skipif("STANDIN_OPENAPI" not in os.environ, reason="STANDIN_OPENAPI does not name Discord's OpenAPI file")
def test_a_request_that_breaks_discords_schema_is_noticed():
    file, path = os.environ["STANDIN_OPENAPI"], "/channels/1/messages"
    assert schema.complaint(file, "POST", path, {"nonce": "n" * 25}) is None
    assert "$.content" in schema.complaint(file, "POST", path, {"content": "x" * 4001})


async def test_the_unkind_one_refuses_a_deleted_nonce_a_forum_and_doubtful_components():
    async with UnkindStandIn() as discord:
        discord.openapi = None
        room, forum = discord.new_room(), discord.new_room()
        discord.channels[forum.channel]["type"] = FORUM
        path, once = f"/channels/{room.channel}/messages", {"content": "hi", "nonce": "same", "enforce_nonce": True}
        _, sent = await post(discord, path, **once)
        await discord.delete(discord.boards[room.channel][int(sent)])
        assert await post(discord, path, **once) == (404, 10008)
        assert await post(discord, f"/channels/{forum.channel}/messages", content="hi") == (400, 50008)
        for part in {"type": 3, "min_values": 0}, {"type": 2, "url": "http://mypi:8080/"}:
            assert await post(discord, path, components=[{"type": 1, "components": [part]}]) == (400, 50035)
