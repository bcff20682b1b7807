"""How high card is shown."""

from bot.language import N_, NP_, _
from bot.text.message import Card
from bot.text.refusals import sentences_in
from bot.text.table.game_words import GameWords, Key
from tests.toy_game.highcard.rules.game import HIGH_CARD

LABELS = (NP_("game", "highcard"), NP_("bet", "high card"))


class HighCardWords(GameWords):
    game = HIGH_CARD
    title = N_("High card")
    guide = N_("Beat the dealer's hidden card.")
    examples = ""
    sentences = sentences_in(__name__)

    def greeting(self, view):
        return _("Bet, then **Swap** or **Show**.")

    def headline(self, played, view):
        return played.label

    def status(self, view):
        # It would tell the hidden card too, if the view had it.
        return [
            _(
                "Your card: {card}. The dealer's: {other}.",
                card=view.table.card,
                other=view.table.hidden or _("hidden"),
            )
        ]

    def rules(self, view, chips):
        return Card(title=_(self.title), description=_(self.guide))

    def keypad(self, table, legal):
        return (
            (
                Key.bet("high card", enabled="bet" in legal),
                Key(_("Swap"), "swap", "swap" in legal),
                Key(_("Show"), "show", "show" in legal),
            ),
        )
