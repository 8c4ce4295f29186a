"""Threads that people make, for which SimCord has no verb."""

import discord
from simcord.builders import ChannelHandle


async def private_thread(world, parent, *members):
    """The bot is in it too."""
    made = world.env.backend.create_thread(
        parent.id, "just us", members[0].id, type=discord.ChannelType.private_thread.value
    )
    for member in (*members, world.bot.user):
        world.env.backend.add_thread_member(made.id, member.id)
    await world.env.settle()
    return ChannelHandle(world.env, world.guild, made)
