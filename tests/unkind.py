"""Makes SimCord decide every open point of Discord's behaviour against the bot.

Delays, rate windows and presses at the same moment need a wire, so they are `benchmarks.standin.unkind`'s.
"""

import re

import discord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from benchmarks.standin import strictness
from benchmarks.standin.server import NONCE_LIFE


def install(monkeypatch, env):
    backend, nonces = env.backend, {}
    dispatch, edit_message, base_payload = router.dispatch, backend.edit_message, interactions.base_payload

    def unstamped(*arguments):
        message = edit_message(*arguments)
        message.edited_timestamp = None
        return message

    def with_a_low_limit(*arguments, **options):
        record, payload = base_payload(*arguments, **options)
        return record, payload | {"attachment_size_limit": strictness.UPLOAD_LIMIT}

    def strictly(backend, method, path, **request):
        body = request.get("json")
        if strictness.is_invalid(body):
            raise BackendError(400, 50035, "Invalid Form Body")
        if any(file.fp.getbuffer().nbytes > strictness.UPLOAD_LIMIT for file in request.get("files") or ()):
            raise BackendError(413, 40005, "Request entity too large")
        if not (method == "POST" and (sent_to := re.fullmatch(r"/channels/(\d+)/messages", path))):
            return dispatch(backend, method, path, **request)
        channel = backend.get_channel(int(sent_to[1]))
        if channel.type == discord.ChannelType.forum.value:
            raise BackendError(400, 50008, "Cannot send messages in a non-text channel")
        earlier = nonces.get(body["nonce"])
        if earlier and (env.now() - discord.utils.snowflake_time(earlier[1])).total_seconds() < NONCE_LIFE:
            return serializers.message_payload(backend, backend.get_message(*earlier))  # Unknown Message, if deleted
        sent = dispatch(backend, method, path, **request)
        nonces[body["nonce"]] = channel.id, int(sent["id"])
        return sent

    monkeypatch.setattr(backend, "edit_message", unstamped)
    monkeypatch.setattr(interactions, "base_payload", with_a_low_limit)
    monkeypatch.setattr(router, "dispatch", strictly)
