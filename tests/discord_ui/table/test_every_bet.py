"""Every bet is at most three taps or picks from the card."""

import discord
import pytest

from bot.games.craps.rules import rule_sets as craps
from bot.games.craps.rules.bets import DONT_BETS
from bot.games.craps.rules.combinations import COMBINATIONS
from bot.games.craps.rules.kinds import every_bet
from bot.games.roulette.rules import rule_sets as roulette
from bot.games.roulette.rules.offers import offers
from tests.support.scripted import components, scripted

MOST_TAPS = 3


def controls(message):
    """Each button and option, as its verb, its argument, and the ID and value that use it."""
    for control in components(message):
        if "custom_id" in control and not control.get("disabled"):
            _, _, verb, *rest = control["custom_id"].split(":")
            for value in (option["value"] for option in control.get("options", ()) if verb == "menu"):
                yield *(value.split(":")[:2] if ":" in value else ["bet", value]), control["custom_id"], value
            if verb in ("bet", "page"):
                yield verb, rest[2], control["custom_id"], None


async def use(play, message, custom_id, value):
    ann = play.room.member("ann")
    await (
        ann.select(message, [value], custom_id=custom_id)
        if value
        else ann.click(message, custom_id=custom_id)
    )
    return (play.messages("ann") or [None])[-1]


async def walk(play, placed):
    """Open every page that is near enough, and place each bet on the way that is not yet in `placed`."""
    paths, opened = [[]], set()
    for path in paths:
        message = play.table()
        for control in path:
            message = await use(play, message, *control)
        for verb, name, *control in list(controls(message)):
            if verb == "page" and name not in opened and len(path) + 1 < MOST_TAPS:
                opened.add(name)
                paths.append([*path, control])
            elif verb == "bet" and name not in placed:
                await use(play, message, *control)
                assert play.room.witness.take() == (False, []), name
                placed.add(name)


async def sit_down(play):
    """In a channel without pictures, which are slow to draw."""
    guild = play.room.server.guild
    no_files = {guild.me: discord.PermissionOverwrite(attach_files=False)}
    play.room.channel = guild.create_text_channel("plain", overwrites=no_files)
    await play("admin: /casino set player:@ann amount:1m")


@pytest.mark.parametrize("rules", roulette.RULE_SETS)
async def test_every_roulette_bet(rules):
    async with scripted() as play:
        await sit_down(play)
        await play(f"ann: /roulette join rules:{rules}")
        await walk(play, placed := set())
    assert placed == {offer.name for offer in offers(roulette.RouletteRules(name=rules))}
    assert placed >= {bet.name for bet in roulette.RULE_SETS[rules].bets}


@pytest.mark.parametrize("rules", craps.RULE_SETS)
async def test_every_craps_bet(rules):
    bets, placed = every_bet(craps.CrapsRules(name=rules)), set()
    comes = "come, don't come" if any(bet.kind in DONT_BETS for bet in bets) else "come"
    first, *others = craps.RULE_SETS[rules].points

    async def throw(total):
        await play(f"next {total // 2} {total - total // 2}", "ann: /craps roll")

    async with scripted() as play:
        await sit_down(play)
        await play(f"ann: /craps join rules:{rules}")
        await walk(play, placed)
        await throw(first)
        # Twice, as the first makes the put bets that have odds.
        await walk(play, placed)
        await walk(play, placed)
        # Odds need a flat bet on their number. The point's own comes last, as throwing it ends the round.
        for total in [*others, first]:
            await play(f"ann: /craps bet amount:10 on:{comes}")
            if total == first:
                await walk(play, placed)
            await throw(total)
        await walk(play, placed)
    assert placed == {bet.name for bet in bets} | set(COMBINATIONS)
