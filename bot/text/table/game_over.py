"""The card as a game leaves it, with its winner, and everyone's standing in pages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.language import _, number, pgettext
from bot.service.tables.past import FinalStandings
from bot.service.views import TableView
from bot.store.records import FinalSeat, Player
from bot.text.formatting import ChipName, fit, named_or_counted, short_name
from bot.text.message import SLATE, Button, Card, Message, Panel, Style
from bot.text.table.card import TEXT_ROOM
from bot.text.table.contest import contest_words
from bot.text.table.game_words import GameWords, chips_at, who
from bot.text.table.keypad import join_with_wallet
from bot.text.table.players import more_players, paged
from bot.text.table.result import Result

_SHOWN = 5


def final_card(view: TableView, words: GameWords, result: Result) -> Message:
    footnote = f"{_(words.title)}, {words.results(view.table.played)}. {result.standing}"
    if view.table.contest:
        standings = contest_words(view).standings_buttons(view)
        card = _closed(view.key.game, fit(result.lines, TEXT_ROOM), footnote, [*result.buttons, *standings])
        # An entrant must be told that the next game is played from the wallet.
        return replace(card, rows=([join_with_wallet(view.key.game)], *card.rows[1:]))
    ranked, buttons = _ranked(view.final_seats), list(result.buttons)
    lines = [*result.lines, " ".join(filter(None, [_("**The game is over.**"), _verdict(view, ranked)]))]
    lines += [_row(rank, seat, view.players, chips_at(view)) for rank, seat in ranked[:_SHOWN]]
    if len(ranked) > _SHOWN:
        lines.append(more_players(len(ranked) - _SHOWN))
        buttons.append(Button(_("Standings"), (view.key.game, "standings", view.ended_id, 0)))
    return _closed(view.key.game, fit(lines, TEXT_ROOM), footnote, buttons)


def closed_card(words: GameWords) -> Message:
    """Write the final card of a game whose end was not told, because the bot stopped just then."""
    return _closed(
        words.game.name, _("**The game is over.** `/history` shows how your bets ended."), _(words.title), ()
    )


def standings_page(found: FinalStandings, chips: ChipName, game: str, table_id: int, page: int) -> Message:
    shown, rows = paged(_ranked(found.seats), page, lambda turned: (game, "standings", table_id, turned))
    text = "\n".join(_row(rank, seat, found.players, chips) for rank, seat in shown)
    card = Card(title=_("Final standings"), description=text or _("Nobody played that game."), colour=SLATE)
    return Message("", (card,), rows=rows, private=True, in_place=True)


def _closed(game: str, text: str, footnote: str, buttons: Sequence[Button]) -> Message:
    again = [Button(_("Join"), (game, "join"), Style.PRIMARY), Button(_("Keep playing"), (game, "stay"))]
    return Message(panel=Panel(f"{text}\n-# {footnote}".strip()), rows=(again, buttons))


def _ranked(seats: Sequence[FinalSeat]) -> list[tuple[int, FinalSeat]]:
    """Rank the players by their gains. Those who did equally well share a rank."""
    ordered = sorted(seats, key=lambda seat: (-seat.net, seat.number))
    nets = [seat.net for seat in ordered]
    return [(nets.index(seat.net) + 1, seat) for seat in ordered]


def _verdict(view: TableView, ranked: Sequence[tuple[int, FinalSeat]]) -> str:
    best = [seat for rank, seat in ranked if rank == 1 and seat.net > 0]
    if not best:
        return _("The house wins this one.") if any(seat.net for _rank, seat in ranked) else ""
    gain = chips_at(view)(best[0].net)
    if len(best) == 1:
        return _("🏆 {player} wins, up **{chips}**.", player=who(view, best[0].account), chips=gain)
    names = named_or_counted([who(view, seat.account) for seat in best])
    return _("🏆 {players} tie, up **{chips}** each.", players=names, chips=gain)


def _row(rank: int, seat: FinalSeat, players: Mapping[int, Player], chips: ChipName) -> str:
    net = number(seat.net, signed=True) if seat.net else pgettext("net", "even")
    return f"`{rank}` {short_name(players[seat.account].name)} · {net} · {chips(seat.wallet)}"
