import pytest

from tests.support.scripted import components, scripted

NAME = "**@everyone`<#1>`"


@pytest.mark.parametrize(("game", "bet"), [("roulette", "odd"), ("craps", "field")])
async def test_the_cards_menu_lists_makes_and_deletes_saved_bets(game, bet):
    async def pick(placeholder):
        await play("ann: pick Saved bets")
        page = play.messages("ann")[-1]
        menu = next(one for one in components(page) if one.get("placeholder") == placeholder)
        assert "`**@everyone'<#1>'`" in page.content
        assert [option["label"] for option in menu["options"]] == [NAME]
        await play.pick("ann", page, placeholder, menu["options"][0]["value"])
        await play.room.settle()

    async with scripted() as play:
        await play(f"ann: /{game} bet amount:15 on:{bet}", f"ann: /{game} save name:{NAME}")
        await pick("Make saved bets")
        assert await play.chips("ann") == (970, 30)
        await pick("Delete saved bets")
        assert "You have no saved bets" in play.messages("ann")[-1].content
        assert await play.chips("ann") == (970, 30)


async def test_they_work_after_a_mention_and_by_a_refusals_button():
    async with scripted() as play:
        await play("ann: say roulette bet 15 odd", "ann: say roulette save big night", "ann: say big night")
        assert await play.chips("ann") == (970, 30)
        assert (await play("ann: /roulette leave", "ann: /craps join", "ann: /bet what:big night")).refused
        await play("ann: press Roulette: big night")
        assert await play.chips("ann") == (985, 15)
