"""Turning the casino's views into the messages that a page is sent."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.core.events import Played, WentInactive
from bot.core.groups import merged
from bot.core.settings import Rules
from bot.core.table import Seat
from bot.language import Language, _, bet_label, current, player_label
from bot.render.palette import seat_colour
from bot.service.tables.past import Proof
from bot.service.views import TableView
from bot.text.felt import as_text, without_commands
from bot.text.formatting import ChipName
from bot.text.proof import result_lines, working
from bot.text.refusals import Phrasebook
from bot.text.table.contest import contest_words
from bot.text.table.game_words import GameWords, chips_at
from bot.text.table.narration import HELD, news_of
from bot.web.felt.board import FeltLayout, LayoutShown
from bot.web.felt.broke import Broke
from bot.web.felt.game import GameFelt
from bot.web.felt.protocol import (
    ContestShown,
    Countdown,
    Payment,
    ProofShown,
    ResultShown,
    SeatShown,
    ShowdownShown,
    StandingShown,
    TableShown,
    You,
)

DENOMINATIONS = (1, 5, 10, 25, 100, 500, 1_000, 5_000, 25_000, *(10**power for power in range(5, 10)))
MOST_NEWS = 6
"""The most lines of news for one change. A crowd that leaves together would fill the page."""


class EncodedLayout(NamedTuple):
    layout: FeltLayout
    message: bytes


def layout_of(felt: GameFelt, rules: Rules) -> EncodedLayout:
    return _layout_in(current(), felt, rules)


@lru_cache(maxsize=64)
def _layout_in(_language: Language, felt: GameFelt, rules: Rules) -> EncodedLayout:
    layout = felt.layout(rules)
    labels = {key: label for key in (*layout.bets, *layout.side_bets) if (label := bet_label(key)) != key}
    message = LayoutShown("layout", replace(layout, labels=labels))
    encoded = TypeAdapter(LayoutShown).dump_json(message, exclude_defaults=True)
    return EncodedLayout(layout, encoded)


def table_shown(
    felt: GameFelt, view: TableView, now: float, before: TableView | None = None, cause: str | None = None
) -> TableShown:
    """Describe the change since `before` or, without that, the whole table."""
    table, turn = view.table, view.table.seat_of(view.table.turn)
    is_whole = before is None or before.table_id != view.table_id or before.table.played != table.played
    changed, gone = (table.seats, None) if is_whole or before is None else _seats_changed(before, view)
    return TableShown(
        now=now,
        step=(view.step.table_id, view.step.step),
        turn=turn.number if turn else None,
        countdowns=felt.countdowns(table) if view.table_id and not table.seal else (),
        recent=felt.recent(table),
        marker=felt.marker(table),
        house=felt.house(table) if view.table_id else None,
        hash=view.seed_hash,
        contest=_contest(view, felt.words, is_whole=is_whole),
        seats=[_seat(felt, view, seat) for seat in changed if view.table_id],
        gone=gone,
        news=_news(view, felt.words) if before else (),
        result=_result(felt, view) if before else None,
        cause=cause,
    )


def you(
    felt: GameFelt,
    view: TableView,
    countdown: Countdown | None,
    phrasebook: Phrasebook,
    if_broke: Callable[[int], Broke | None],
) -> You:
    """Describe the part of the table that is the view's actor's own. `if_broke` takes their chips in hand."""
    assert view.actor is not None
    player, seat, chips = view.players[view.actor], view.own_seat, chips_at(view)
    moves = {*view.moves, *(["leave"] if seat and seat.active else ())}
    # A buy-in outlives its seat, and an onlooker's view does not show it.
    if not view.table.contest and (seat is None or seat.stack is not None):
        moves.add("join-wallet")
    funds, buy_in = view.funds(view.actor), seat.stack if seat else view.buy_in
    in_hand = funds if buy_in is None else min(buy_in, funds)
    status, way_back = if_broke(in_hand) or (_(HELD) if view.table.seal else felt.status(view), None)
    # The full name of a contest's chips would not fit a phone's header.
    balance = _("Stack: {chips}", chips=funds) if view.table.contest else chips.bare(funds)
    if view.table.contest and (seat is None or seat.is_out):
        moves, chips, buy_in = set(), ChipName.of(view.settings), None
        balance, status = chips.bare(player.balance), contest_words(view).watching()
    stakes = {
        verb: view.cost_of(command)
        for verb, command in view.game.moves.items()
        if verb in moves and command.stake_varies
    }
    # A move that would stake nothing is one that would be refused.
    moves -= {*felt.barred(view), *(verb for verb, stake in stakes.items() if not stake)}
    return You(
        name=player_label(player.name),
        seat=seat.number if seat else None,
        balance=balance,
        buy_in=None if buy_in is None else in_hand,
        contest=view.table.contest.id if view.table.contest else None,
        chip=view.chip,
        rack=rack(view.table.rules, view.chip),
        means=in_hand,
        way_back=way_back,
        has_bet=bool(seat and seat.undo),
        groups={group.name: group.stake for group in merged(seat.groups if seat else ())},
        status=status,
        countdown=countdown,
        moves=sorted(moves),
        stakes=stakes,
        closed={
            bet: _sentence(current(), phrasebook.say(why, chips)) for bet, why in felt.closed(view).items()
        },
        changes=felt.changes(view),
    )


def rack(rules: Rules, chip: int) -> list[int]:
    """Return the player's own chip size and all that the table allows, whatever their balance."""
    return sorted({chip, rules.min_bet, *(n for n in DENOMINATIONS if rules.min_bet <= n <= rules.max_bet)})


def proof_shown(found: Proof, words: GameWords, nonce: str, now: float) -> ProofShown:
    played, game = found.played, words.game
    lines = [*result_lines(found, words), *working(found, words)[0].description.splitlines()]
    return ProofShown(
        nonce=nonce,
        number=played.number,
        lines=[as_text(line, now) for line in lines],
        seed=played.seed,
        inputs=played.inputs.split(",") if played.inputs else (),
        draws=[(drawn.number, drawn.inputs, drawn.label) for drawn in played.draws],
        outcomes=[game.label(outcome) for outcome in game.outcomes(played.rule_set)],
    )


@lru_cache(maxsize=1_024)
def _sentence(_language: Language, markdown: str) -> str:
    """Return a sentence that names no time as plain text. Every viewer is sent the same few."""
    return as_text(markdown, now=0)


def _seats_changed(before: TableView, view: TableView) -> tuple[Sequence[Seat[Any]], list[int]]:
    """Return the seats that differ, or whose players do, and the numbers of the seats that have gone."""
    known = {seat.number: seat for seat in before.table.seats}
    changed = [
        seat
        for seat in view.table.seats
        if known.pop(seat.number, None) is not seat
        or before.players[seat.account] != view.players[seat.account]
    ]
    return changed, list(known)


def _seat(felt: GameFelt, view: TableView, seat: Seat[Any]) -> SeatShown:
    player = view.players[seat.account]
    return SeatShown(
        number=seat.number,
        name=player_label(player.name),
        colour=f"#{bytes(seat_colour(seat.number)).hex()}",
        chips=seat.chips(view.table.funds(seat, player.balance)),
        active=seat.active,
        ready=seat.ready,
        stacks=[felt.stack(wager, view.table) for wager in seat.wagers],
        hands=felt.hands(seat),
    )


def _contest(view: TableView, words: GameWords, *, is_whole: bool) -> ContestShown | None:
    if (terms := view.table.contest) is None:
        return None
    have_changed = is_whole or any(isinstance(event, WentInactive) for event in view.events)
    shown = contest_words(view)
    rows = [
        StandingShown(
            place=one.place,
            seat=one.seat,
            name=player_label(view.players[one.account].name),
            stack=one.stack,
            note=one.note,
        )
        for one in (shown.placings(view) if have_changed else ())
    ]
    is_on = view.table_id is not None and terms.played < terms.rounds
    return ContestShown(
        progress=shown.progress(view, words.result_kind),
        is_last_round=is_on and terms.is_last_round,
        standings=rows if have_changed else None,
    )


def _news(view: TableView, words: GameWords) -> list[str]:
    lines = [line for event in view.events for line in news_of(event, view, words)]
    return [as_text(without_commands(line), view.now) for line in lines[-MOST_NEWS:]]


def _result(felt: GameFelt, view: TableView) -> ResultShown | None:
    played = next((event for event in view.events if isinstance(event, Played)), None)
    if played is None:
        return None
    return ResultShown(
        number=view.rounds[0].number,
        label=played.label,
        # The headline loses its leading emoji, as the page draws the wheel, the dice or the cards themselves.
        headline=re.sub(r"^\W+", "", as_text(felt.words.headline(played, view), view.now)),
        lit=felt.lit(played, view.table.rules),
        payments=list(_payments(felt, view)),
        showdown=_showdown(felt, view, played),
    )


def _showdown(felt: GameFelt, view: TableView, played: Played) -> ShowdownShown | None:
    if not (house := felt.house_play(played)):
        return None
    seats = {seat.account: seat for seat in view.table.seats}
    settled = [
        replace(
            _seat(felt, view, seats[player.account]),
            stacks=[felt.stack(bet.wager, view.table) for bet in player.bets],
            hands=felt.settled_hands(player),
        )
        for player in played.players
    ]
    return ShowdownShown(house=house, seats=settled)


def _payments(felt: GameFelt, view: TableView) -> Iterable[Payment]:
    for receipt in view.rounds[0].receipts:
        for line in receipt.lines:
            yield Payment(
                seat=receipt.seat,
                bet=felt.spot_of(line.name),
                stake=line.stake,
                net=line.net,
                moved_to=line.moved_to and felt.spot_of(line.moved_to),
                stays_up=line.stays_up,
            )
