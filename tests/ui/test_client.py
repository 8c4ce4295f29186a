import discord

from bot.ui.command_sync import RETRY_SECONDS
from bot.ui.install import PERMISSIONS
from bot.ui.play import command


def syncs(world):
    return sum(request.method == "PUT" and request.path.endswith("/commands") for request in world.env.http_requests)


async def test_commands_are_synced_only_when_they_have_changed(world, monkeypatch):
    await world.restart()
    assert syncs(world) == 1
    monkeypatch.setitem(command._DESCRIPTIONS, "pace", "Changed")
    await world.restart()
    assert syncs(world) == 2


async def test_a_sync_that_fails_leaves_the_old_commands_working_and_is_tried_again(world, monkeypatch):
    monkeypatch.setitem(command._DESCRIPTIONS, "pace", "Changed")
    world.env.inject_error("PUT", "/applications/*/commands", status=503)
    await world.restart()
    assert syncs(world) == 2 and world.bot.mention("help").startswith("</help:")
    await world.wait(2 * RETRY_SECONDS + 1)
    assert syncs(world) == 3


async def test_the_bot_asks_for_no_privileged_intent_and_only_the_permissions_it_uses(world):
    assert world.bot.intents == discord.Intents(guilds=True, guild_messages=True)
    assert f"permissions={PERMISSIONS.value}" in world.bot.invite_url
    assert {name for name, on in PERMISSIONS if on} == {
        "read_messages",
        "send_messages",
        "attach_files",
        "create_public_threads",
        "send_messages_in_threads",
    }


async def test_no_view_or_form_is_kept_in_memory(world):
    await world.slash(world.ann, "snowp play", aim_aid=True)
    await world.warm_up(world.ann)
    await world.tap(world.ann, "Type numbers")
    store = world.bot._connection._view_store
    assert not store._views and not store._modals and not store._synced_message_views


async def test_a_control_that_the_bot_does_not_know_still_gets_an_answer(world):
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id="who knows"))
    view.stop()
    await world.bot.get_channel(world.channel.id).send(view=view)
    assert (await world.press(world.ann, "Old")).refusal == "unknown_control"


RELEASED_CONTROLS = {
    "elf": "cards colour defend give hint open target throw",
    "games": "bring page",
    "help": "async front game live rules solo",
    "meltdown": "confirm field hint hold_up no_field open pay refuse snowman to victim",
    "notify": "by",
    "privacy": "delete deleted export policy",
    "replay": "pick step",
    "schnipp": "accept corner end exact flick hint off open partner pawn place post push shift spot stand "
    "target turn who",
    "settings": "channels close closed games limit pace threads",
    "snipsnap": "call hint open ready",
    "snowp": "bonus choose exact flick hint keep open pass push target turn",
    "standings": "career leaders",
    "table": "cancel computer dismiss down end join leave level log menu rematch resign resigned rules slow start",
}


async def test_every_control_that_a_release_has_posted_is_still_handled(world):
    released = {(scope, verb) for scope, verbs in RELEASED_CONTROLS.items() for verb in verbs.split()}
    assert released <= world.bot.router.routes.keys()
