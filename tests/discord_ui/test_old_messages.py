"""Discord caps the edits of an old message, with error 30046."""

import discord
import pytest

from tests.support.scripted import keys, scripted, text_of

EDITS = "/channels/*/messages/*"


def cap_edits(play, path=EDITS):
    play.room.env.inject_error("PATCH", path, status=429, code=30046, times=None)


@pytest.mark.parametrize("wait_is_long", [False, True])
async def test_a_capped_tournament_card_is_replaced_and_its_announcements_go_out(wait_is_long, monkeypatch):
    async with scripted() as play:
        await play(
            "admin: /tournament create game:roulette rounds:3 entry:100", "ann: press Join", "wait 7200"
        )
        [old], edit = play.messages(), discord.PartialMessage.edit

        async def wait_long(message, **changes):
            if message.id == old.id:
                raise discord.RateLimited(600)
            return await edit(message, **changes)

        if wait_is_long:
            monkeypatch.setattr(discord.PartialMessage, "edit", wait_long)
        else:
            cap_edits(play, f"/channels/*/messages/{old.id}")
        await play("bob: press Join", "wait 1")
        [new] = [message for message in play.messages() if "Join" in keys(message)]
        assert new.id != old.id
        await play("cat: press Join", "wait 1")
        assert "cat" in str(next(m for m in play.messages() if m.id == new.id).embeds[0].to_dict())
        await play("admin: /tournament start", "wait 1")
        assert any("tournament is on" in message.content for message in play.messages())


@pytest.mark.parametrize("has_token", [False, True])
async def test_a_capped_table_card_is_replaced(has_token):
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass", *["restart"] * (not has_token))
        old = play.table()
        cap_edits(play, "/webhooks/*/messages/@original" if has_token else EDITS)
        await play("bob: /craps bet amount:35 on:field", "wait 1")
        assert play.table().id != old.id
        assert "35" in text_of(play.table())
