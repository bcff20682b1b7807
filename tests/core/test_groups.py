from bot.core.actions import PlaceBets
from bot.core.groups import MOST_APART, Group, merged, whole
from bot.core.receipts import Line, Receipt, combined
from bot.store.documents import RECEIPTS

HI_LO = Group("hi-lo", (("aces", 5), ("boxcars", 5)))


def test_no_chip_is_in_two_groups():
    assert whole([HI_LO, HI_LO], [("aces", 10), ("boxcars", 9)]) == (HI_LO,)


def test_a_seat_keeps_a_bounded_list_of_groups_that_has_every_chip(roulette):
    for _tap in range(3 * MOST_APART):
        roulette.do(PlaceBets("5", "neighbours 17"))
    [seat] = roulette.table.seats
    assert len(seat.groups) <= MOST_APART
    assert [group.stake for group in merged(seat.groups)] == [seat.staked]


def test_a_receipt_that_was_stored_without_groups_joins_one_that_has_them():
    stored = '[{"account": 1, "seat": 1, "wallet": 0, "lines": [{"name": "pass", "stake": 5, "net": -5}]}]'
    parts, group = (Line("aces", 5, -5), Line("boxcars", 5, -5)), Line("hi-lo", 10, -10)
    [joined] = combined([*RECEIPTS.validate_json(stored), Receipt(1, 1, 0, parts, grouped=(group,))])
    assert [line.name for line in joined.as_made] == ["pass", "hi-lo"]
    assert [line.name for line in joined.lines] == ["pass", "aces", "boxcars"]
