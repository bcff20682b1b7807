"""The public message that tells a spin, a throw or the end of a game."""

from itertools import islice

from bot.core.events import Departure, Ended, Played, WentInactive
from bot.core.receipts import combined
from bot.service.views import TableView
from bot.service.wallets.balances import next_claim
from bot.text.formatting import fit
from bot.text.message import SLATE, Button, Card, Message, Style
from bot.text.proof import footer
from bot.text.table.game_words import GameWords
from bot.text.table.narration import narrate
from bot.text.table.players import summary
from bot.text.table.receipts import SHOWN, receipt_lines
from bot.text.wallets import CLAIM_DAILY

# A message's cards may hold 6,000 characters in all, and the summary of players needs its share.
_STORY_ROOM = 3_100


def played_in(view: TableView) -> Played | None:
    return next((event for event in view.events if isinstance(event, Played)), None)


def result_message(view: TableView, words: GameWords) -> Message:
    played, lines, crowd = played_in(view), [], False
    rounds = iter(view.rounds)
    for event in view.events:
        lines += narrate(event, view, words)
        results = [event] if isinstance(event, Played) else event.play_out if isinstance(event, Ended) else ()
        receipts = combined(r for played in islice(rounds, len(results)) for r in played.receipts)
        lines += receipt_lines(receipts, view.players)
        crowd |= len(receipts) > SHOWN
    title = words.headline(played, view) if played else None
    cards = [
        Card(title=title, description=fit(filter(None, lines), _STORY_ROOM), colour=words.colour(played))
    ]
    cards[0].footer = footer(view.rounds, view.seed_hash) or None
    if view.table_id is None:
        cards.append(Card(description=summary(view, words), colour=SLATE))
    return Message("", tuple(cards), rows=(_buttons(view, words, crowd=crowd),))


def _buttons(view: TableView, words: GameWords, *, crowd: bool) -> list[Button]:
    game = words.game.name
    buttons = [Button("Keep playing", (game, "stay")), Button("Leave", (game, "leave", *view.step))]
    if view.table_id is None:
        buttons = [Button("Join", (game, "join"), Style.PRIMARY)]
    if crowd:
        span = view.rounds[0].number, view.rounds[-1].number
        buttons += [
            Button("My result", (game, "mine", *span)),
            Button("All results", (game, "results", *span, 0)),
        ]
    broke = (e.account for e in view.events if isinstance(e, WentInactive) and e.why is Departure.BROKE)
    players = (view.players[account] for account in broke)
    if any(
        p.balance < view.table.rules.min_bet and next_claim(p, view.settings, view.now).at is None
        for p in players
    ):
        buttons.append(CLAIM_DAILY)
    return buttons
