"""What a table's live message says."""

from collections.abc import Iterable
from dataclasses import replace

from bot.service.views import TableView
from bot.text.formatting import fit
from bot.text.message import GREEN, Button, Card, Message, Style
from bot.text.table.game_words import GameWords, chips_at
from bot.text.table.keypad import bet_menu, keys
from bot.text.table.narration import HELD
from bot.text.table.players import SHOWN, summary

TABLE_IS_BELOW = Message("The table is below.", private=True)
RESULT_IS_IN_CHANNEL = "Done. The result is in the channel."


def live_message(view: TableView, words: GameWords, news: Iterable[str]) -> Message:
    table, game = view.table, words.game.name
    parts = [
        "" if table.played else words.greeting(view),
        fit(news, 700),
        HELD if table.seal else "\n".join(words.status(view)),
        summary(view, words),
    ]
    card = Card(
        title=f"{words.title} ({table.rules.name})",
        description="\n".join(filter(None, parts)),
        colour=GREEN,
        footer=f"{table.rules.min_bet:,} to {chips_at(view)(table.rules.max_bet)} a spot. "
        f"/help teaches the game.\nNext hash: {view.seed_hash}",
    )
    others = [
        Button("Join", (game, "join")),
        Button("Chip size", (game, "slip")),
        Button("Other bet", (game, "other", *view.step)),
        Button("Leave", (game, "leave", *view.step)),
    ]
    if len(table.seats) > SHOWN or any(len(seat.wagers) > 3 for seat in table.seats):
        others.append(Button("Players", (game, "players", 0)))
    return Message("", (card,), rows=(*keys(view, words), *bet_menu(view, words), others))


def calling(message: Message, user_id: int) -> Message:
    """The live message, with a ping for the player whose turn it is."""
    return replace(message, text=f"<@{user_id}>, your turn.", ping=user_id)


def no_table(game: str) -> Message:
    join = Button("Join", (game, "join"), Style.PRIMARY)
    return Message(
        f"No {game} table is open here. Press **Join**, or bet, to open one.", rows=([join],), private=True
    )
