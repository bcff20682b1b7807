import pytest

from bot.features.admin.commands import ChangeSettings
from tests.support.refusals import refused


async def change(host, **typed):
    return (await host.ask(ChangeSettings(typed), 9)).after


async def test_chips_may_have_a_name_a_sign_or_an_emoji(host):
    for name in ("V-Bucks", "$", "€", "M&M's", "🏴‍☠️", "<:gem:123456789012345678>", "<a:my_gem:1234>"):
        assert (await change(host, chip_name=name)).chip_name == name


@pytest.mark.parametrize("setting", ["chip_name", "chip_singular"])
async def test_a_name_with_markup_or_that_reads_as_a_number_is_refused(host, setting):
    markup = [
        "**b**",
        "`c`",
        "[a](b)",
        "https://b.co",
        "<@1>",
        "@everyone",
        "<:a b:1>",
        "<:gem:1><@2>",
        ":gem:",
    ]
    for name in (*markup, "000 chips", "-", "x" * 21, " ", "a\N{RIGHT-TO-LEFT OVERRIDE}b"):
        with refused(f"`{setting}` is a name"):
            await change(host, **{setting: name})


async def test_a_singular_lasts_until_the_name_no_longer_fits_it(host):
    await change(host, chip_name="kisses", chip_singular="kiss")
    await host.restart()
    assert (await change(host, min_bet="5")).chip_singular == "kiss"
    assert (await change(host, chip_name="Kisses")).chip_singular == "kiss"
    assert (await change(host, chip_name="hugs")).chip_singular == ""


async def test_a_singular_can_come_before_its_name_and_can_be_dropped(host):
    await change(host, chip_singular="kiss")
    assert (await change(host, chip_name="kisses")).chip_singular == "kiss"
    assert (await change(host, chip_singular="none")).chip_singular == ""
