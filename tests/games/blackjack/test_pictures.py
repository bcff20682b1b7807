"""Blackjack's pictures, read back from their pixels and their alt text."""

import pickle
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.discord_ui.payloads import ALT_LIMIT
from bot.games.blackjack.pictures import blackjack_result, blackjack_table
from bot.games.blackjack.pictures.cards import card_sprite
from bot.games.blackjack.pictures.dealer import dealer_at_rest
from bot.games.blackjack.pictures.fan import fan
from bot.games.blackjack.pictures.felt import DEALER, MORE, PLAYERS
from bot.games.blackjack.pictures.scene import Scene, ShownHand, ShownSeat, State, Terms
from bot.games.blackjack.pictures.seating import boxes_of, seats_with_room, share_out
from bot.games.blackjack.rules.cards import DECK, RANKS, SUITS
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.blackjack.rules.house_rules import Option
from bot.games.blackjack.rules.table import Choose, Deal, Decline, Insure, Showdown
from bot.games.blackjack.words.scenes import result_picture, table_picture
from bot.render.canvas import Box
from bot.render.palette import GOLD, MAROON, RED, WHITE, seat_colour
from bot.render.sprites import put
from tests.render.reading import frames_of, opened, read
from tests.support.pure import ANN, BOB, CAT, PureTable

TERMS = Terms("3:2", "2:1", hits_soft_17=False)
PRINTED = "Blackjack pays 3:2. The dealer stands on every 17. Insurance pays 2:1."
HAND = ShownHand(50, State.DEALT, ("9♠", "7♣"))


def dealt(ranks, players=1, stake=50):
    pure = PureTable(BLACKJACK, max_bet=stake, starting_chips=10 * stake)
    for account in range(1, players + 1):
        pure.bet(stake, "", by=account)
    pure.queue = [f"{rank}♠" for rank in ranks.split()]
    pure.wait(20)
    return pure


def picture_of(pure):
    view = pure.view
    ends = [event for event in pure.events if isinstance(event, Showdown)]
    return result_picture(ends[0], view) if ends else table_picture(view)


def seats_of(*hands_each, hand=HAND):
    return tuple(ShownSeat(number, (hand,) * hands) for number, hands in enumerate(hands_each, 1))


def drawn(seats, terms=TERMS, more=0):
    return opened(blackjack_table(Scene(terms, ("6♣",), seats, more)))


def amount_of(colour, picture, box):
    return int((np.asarray(picture.crop(box.pixels())) == colour).all(axis=2).sum())


def rank_on(picture, piece):
    sprite, centre = piece
    left, top, width, _ = sprite.box(centre)
    corner = left + width * 0.25, top + width * 0.285
    return read(picture, corner, round(width * 0.56), (width // 5 * 2, width // 4 * 2), RANKS, dark=True)


def test_no_two_cards_look_alike_where_a_fan_leaves_them_in_view():
    corners = {card_sprite(card, 60).image.crop((0, 0, 27, 54)).tobytes() for card in DECK}
    assert len(corners) == 52


@pytest.mark.parametrize("suit", SUITS)
def test_only_hearts_and_diamonds_are_red(suit):
    card = card_sprite(f"8{suit}", 104).image.convert("RGB")
    assert bool(amount_of(RED, card, Box(0, 0, *card.size))) == (suit in "♥♦")


@pytest.mark.parametrize(
    ("count", "width", "height"), [(2, 150, 96), (5, 190, 270), (8, 230, 96), (13, 270, 250)]
)
def test_every_rank_of_a_hand_can_be_read_inside_its_room(count, width, height):
    picture, room = drawn(()), Box(100, 300, width, height)
    cards = fan(DECK[:count], room)
    put(picture, *cards)
    left, top, right, bottom = ImageChops.difference(picture, drawn(())).getbbox()
    assert [rank_on(picture, card) for card in cards] == list(RANKS[:count])
    assert room.left <= left < right <= room.right
    assert room.top <= top < bottom <= room.bottom


def test_only_a_doubles_last_card_is_laid_across():
    cards = fan(DECK[:3], Box(0, 0, 300, 200), has_doubled=True)
    assert [sprite.image.width > sprite.image.height for sprite, _ in cards] == [False, False, True]


@pytest.mark.parametrize("hands_each", [(1,), (4,), (1, 4), (4, 4), (1,) * 7, (1, 1, 1, 3, 1, 1, 1)])
def test_each_seat_has_a_box_of_its_own_in_its_colour(hands_each):
    seats = seats_of(*hands_each)
    picture, boxes = drawn(seats), boxes_of(seats)
    assert seats_with_room(seats) == seats
    for seat, box in zip(seats, boxes, strict=True):
        assert picture.getpixel((box.left + 2, box.centre[1])) == seat_colour(seat.number)
        assert amount_of(seat_colour(seat.number), picture, box.inset(8)) > 300
    for one, other in combinations(boxes, 2):
        assert one.right < other.left or other.right < one.left or one.top != other.top


@pytest.mark.parametrize("in_play", range(4))
def test_the_split_hand_in_play_is_marked_in_white(in_play):
    hands = tuple(HAND._replace(state=State.IN_PLAY) if n == in_play else HAND for n in range(4))
    seats = (ShownSeat(1, hands),)
    picture = drawn(seats)
    marked = [amount_of(WHITE, picture, part) > 4_000 for part in share_out(boxes_of(seats)[0], hands)]
    assert marked == [n == in_play for n in range(4)]


def test_every_state_of_a_seat_looks_different():
    hands = [HAND._replace(state=state) for state in State if state not in (State.BETTING, State.READY)]
    hands += [ShownHand(50, State.BETTING), ShownHand(50, State.READY), ShownHand(0, State.BETTING)]
    seats = [ShownSeat(1, (hand,)) for hand in hands]
    seats += [ShownSeat(1, (HAND,), 25, net) for net in (None, -25, 50)]
    seats.append(ShownSeat(1, (HAND,), may_insure=True))
    assert len({blackjack_table(Scene(TERMS, (), (seat,))) for seat in seats}) == len(seats)


def test_two_seats_of_one_colour_are_told_apart():
    assert drawn((ShownSeat(7, (HAND,)),)) != drawn((ShownSeat(13, (HAND,)),))


@pytest.mark.parametrize("change", [{"blackjack": "6:5"}, {"insurance": "3:1"}, {"hits_soft_17": True}])
def test_the_felt_is_printed_with_the_tables_own_terms(change):
    assert drawn((), TERMS._replace(**change)) != drawn(())


def test_the_hole_card_reaches_no_table_picture():
    pictures = [picture_of(dealt(f"K 9 6 {hole}")) for hole in ("7", "2")]
    assert pickle.dumps(pictures[0]) == pickle.dumps(pictures[1])
    assert amount_of(MAROON, opened(pictures[0].draw()), DEALER) > 2_000


def test_a_picture_is_the_same_until_something_in_it_changes():
    pure = dealt("2 9 3 7 4")
    first = picture_of(pure)
    pure.wait(5)
    assert first.is_same(picture_of(pure))
    pure.do(Choose(Option.HIT))
    assert not first.is_same(picture_of(pure))


def test_alt_text_before_the_deal_gives_the_stakes_and_the_house_rules():
    pure = PureTable(BLACKJACK, dealer_hits_soft_17=True)
    pure.bet(50, "")
    pure.bet(1_000, "", by=BOB)
    pure.do(Deal())
    assert picture_of(pure).alt == (
        "Place your bets. Seat 1: bets 50, ready. Seat 2: bets 1,000. "
        "Blackjack pays 3:2. The dealer hits a soft 17. Insurance pays 2:1."
    )


def test_alt_text_follows_a_round_with_insurance_a_split_and_a_double():
    pure = dealt("8 A K A 8 K 6 7 3 10 9 Q", players=3)
    pure.do(Insure())
    assert "insured for 25. Seat 2: A♤ K♤ (blackjack) for 50; may insure." in picture_of(pure).alt
    pure.do(Decline(), BOB)
    pure.do(Decline(), CAT)
    pure.do(Choose(Option.SPLIT))
    pure.do(Choose(Option.DOUBLE))
    pure.do(Choose(Option.HIT), CAT)
    assert picture_of(pure).alt == (
        "The dealer shows A♤ and a card face down. "
        "Seat 1: 8♤ 3♤ 9♤ (20) for 100, doubled, stood; 8♤ 10♤ (18) for 50, to play; insured for 25. "
        f"Seat 2: A♤ K♤ (blackjack) for 50. Seat 3: K♤ 6♤ Q♤ (26, bust) for 50. {PRINTED}"
    )
    pure.do(Choose(Option.STAND))
    assert picture_of(pure).alt == (
        "The dealer has A♤ 7♤ (soft 18). "
        "Seat 1: 8♤ 3♤ 9♤ (20) for 100, doubled, won 100; 8♤ 10♤ (18) for 50, tie; insured for 25, lost 25. "
        f"Seat 2: A♤ K♤ (blackjack) for 50, won 75. Seat 3: K♤ 6♤ Q♤ (26, bust) for 50, lost 50. {PRINTED}"
    )


def test_twenty_one_after_a_split_is_not_called_a_blackjack():
    pure = dealt("K 9 K 8 A 5")
    pure.do(Choose(Option.SPLIT))
    assert "K♤ A♤ (21) for 50, stood" in picture_of(pure).alt


def test_a_crowd_shows_those_still_to_play_and_counts_the_rest():
    pure = dealt("9 " * 402, players=200)
    pure.do(Choose(Option.STAND), ANN)
    picture, counts = picture_of(pure), [f"+{more} MORE" for more in (191, 192, 193)]
    assert [seat.number for seat in picture.draw.args[0].seats] == list(range(2, 10))
    assert "192 more players not shown." in picture.alt
    assert read(opened(picture.draw()), MORE, 30, (158, 28), counts) == "+192 MORE"


def test_alt_text_keeps_to_the_limit_with_the_longest_hands():
    pure = dealt("2 " * 8 + "K " + "2 " * 8 + "7 " + "2 " * 64, players=8, stake=10**9)
    for account in [*range(1, 9)] * 8:
        pure.do(Choose(Option.HIT), account)
    pure.wait(30)
    assert picture_of(pure).alt.endswith(PRINTED)
    assert len(picture_of(pure).alt) <= ALT_LIMIT


@pytest.fixture(scope="module")
def frames():
    seats = tuple(ShownSeat(number, (HAND._replace(net=net),)) for number, net in ((1, 50), (3, -50), (5, 0)))
    return frames_of(blackjack_result(Scene(TERMS, ("6♣", "4♠", "2♣", "9♠"), seats)))


def test_the_dealer_turns_the_hole_card_and_then_draws_card_by_card(frames):
    cards = ["6♣", "4♠", "2♣", "9♠"]

    def first_frame_with(count):
        expected = opened(blackjack_table(Scene(TERMS, tuple(cards[:count]), ())))
        wanted, *seen = (picture.crop(DEALER.pixels()).tobytes() for picture in (expected, *frames[1:]))
        return seen.index(wanted)

    assert 0 == first_frame_with(1) < first_frame_with(2) < first_frame_with(3) < first_frame_with(4)
    assert [rank_on(frames[-1], card) for card in dealer_at_rest(cards)[:4]] == ["6", "4", "2", "9"]


def test_no_verdict_shows_until_the_dealer_has_finished(frames):
    assert not any(amount_of(colour, frame, PLAYERS) for colour in (GOLD, RED) for frame in frames[1:-1])


def test_a_win_is_gold_and_a_loss_red(frames):
    boxes = boxes_of(seats_of(1, 1, 1))
    assert [amount_of(GOLD, frames[-1], box) > 2_000 for box in boxes] == [True, False, False]
    assert [amount_of(RED, frames[-1], box) > 2_000 for box in boxes] == [False, True, False]


def test_a_result_opens_on_its_last_frame(frames):
    assert frames[0].tobytes() == frames[-1].tobytes()


@pytest.mark.parametrize("dealer", ["K 7", "6 5 2 A 4", "A A A A A A 6 A A A A A"])
def test_a_full_table_has_small_files_of_one_size_and_plays_once_in_two_seconds(dealer):
    seats = seats_of(4, 1, 4, 1, hand=ShownHand(10**9, State.DEALT, ("K♥", "2♠", "Q♣"), net=10**9))
    scene = Scene(TERMS, tuple(f"{rank}♦" for rank in dealer.split()), seats, more=196)
    table, result = blackjack_table(scene), blackjack_result(scene)
    gif = Image.open(BytesIO(result))
    *playing, _ = (frame.info["duration"] for frame in ImageSequence.Iterator(gif))
    assert opened(table).size == gif.size == (930, 620)
    assert len(table) < 100_000
    assert len(result) < 300_000
    assert sum(playing) <= 2_000
    assert "loop" not in gif.info
