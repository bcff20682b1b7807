from bot.text.message import Card
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Key
from tests.toy_game.rules import HIGH_CARD


class HighCardWords(GameWords):
    game = HIGH_CARD
    title = "High card"
    guide = "Beat the dealer's hidden card."
    examples = "high card"
    sentences = sentences_in("tests.toy_game")

    def greeting(self, view):
        return "Bet, then **Swap** or **Show**."

    def headline(self, played, view):
        return played.label

    def status(self, view):
        # It would tell the hidden card too, if the view had it.
        return [f"Your card: {view.table.card}. The dealer's: {view.table.hidden or 'hidden'}."]

    def rules(self, view, chips):
        return Card(title=self.title, description=self.guide)

    def keypad(self, table, legal):
        return (
            (
                Key.bet("high card", enabled="bet" in legal),
                *(Key(v.title(), v, v in legal) for v in ("swap", "show")),
            ),
        )
