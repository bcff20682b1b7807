import pytest

from bot.core.parsing.durations import DAY
from tests.support.scripted import keys, scripted

FUNNEL = [f"alt{number}: /give player:@e_v_e amount:all" for number in (1, 2, 3)]
TO_MONDAY = 4 * DAY
"""A script starts on a Thursday."""


def reports(play):
    return [message.embeds[0] for message in play.room.channel_named("log").history() if message.embeds]


async def test_the_overview_is_private_has_a_chart_and_keeps_a_name_as_text():
    async with scripted() as play:
        told = await play(*FUNNEL, "admin: /casino overview days:2")
        [message] = play.messages("admin")
        assert "The last 2 days" in told.text
        assert (
            message.embeds[0].fields[0].value.startswith(r"**e\_v\_e** was given 3,000 chips by 3 accounts")
        )
        assert [file.filename for file in message.attachments] == ["overview.png"]


async def test_after_a_mention_the_overview_is_behind_a_button_for_admins():
    async with scripted() as play:
        await play(*FUNNEL)
        offer = await play.mention("admin", "casino overview")
        assert (keys(offer), offer.embeds) == (["Show overview"], [])
        assert (await play("alt1: press Show overview")).refused
        assert "**4,000 chips** in circulation" in (await play("admin: press Show overview")).text


@pytest.mark.parametrize("days", ["0", "-1", "366", "week"])
async def test_a_bad_number_of_days_is_refused(days):
    async with scripted() as play:
        assert (await play(f"admin: /casino overview days:{days}")).refused


async def test_a_week_is_reported_once_on_monday_and_a_quiet_one_is_not():
    async with scripted() as play:
        await play("admin: /casino log channel:#log", "ann: /daily", f"wait {TO_MONDAY - 1}")
        assert reports(play) == []
        await play("wait 1", "restart", "wait 60", f"wait {7 * DAY}")
        assert [report.title for report in reports(play)] == ["The week from 29 Dec to 4 Jan"]
        await play("ann: /daily", f"wait {7 * DAY}")
        assert [report.title for report in reports(play)][1:] == ["The week from 12 Jan to 18 Jan"]


async def test_a_report_that_fell_due_while_the_bot_was_down_is_posted_at_its_start():
    async with scripted() as play:
        await play("admin: /casino log channel:#log", "ann: /daily")
        await play.room.bot.close_casino()
        await play.room.clock.advance(TO_MONDAY + DAY)
        await play("restart", "wait 1")
        [report] = reports(play)
        assert "1,250 chips" in report.description


async def test_a_report_that_discord_fails_to_take_is_tried_again():
    async with scripted() as play:
        await play("admin: /casino log channel:#log", "ann: /daily")
        play.room.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
        await play(f"wait {TO_MONDAY}", "wait 60")
        assert len(reports(play)) == 1


async def test_the_report_can_be_turned_off():
    async with scripted() as play:
        await play(
            "admin: /casino log channel:#log", "admin: /casino settings setting:weekly_report value:off"
        )
        await play("ann: /daily", f"wait {TO_MONDAY}")
        assert reports(play) == []
