"""The blackjack rules card. Its figures come from the rules that the table deals by."""

from bot.games.blackjack.rules.house_rules import DEAL_SECONDS, MOST_HANDS, MOVE_SECONDS, BlackjackRules
from bot.language import ratio
from bot.text.message import GREEN, Card


def in_brief(rules: BlackjackRules) -> str:
    return f"Blackjack pays {ratio(rules.pays('blackjack'))}. The dealer {_on_17(rules)}."


def blackjack_rules(rules: BlackjackRules) -> Card:
    card = Card(
        title="Blackjack rules",
        description="Come nearer to 21 than the dealer, without going over. A picture card counts 10, and an "
        f"ace 1 or 11. Bet {rules.min_bet:,} to {rules.max_bet:,}, with `/blackjack bet` or by saying "
        "`50 on blackjack`. The shoe is endless: each card is any of the 52, whatever came before.",
        colour=GREEN,
    )
    pays = (
        "**1:1** a win. A tie returns the stake",
        f"**{ratio(rules.pays('blackjack'))}** blackjack: 21 with the first two cards, not after a split",
        f"**{ratio(rules.pays('insurance'))}** insurance, if the dealer has blackjack",
    )
    moves = (
        "`hit`: take a card. A hand stands by itself at 21",
        "`stand`: take no more",
        "`double`: on any first two cards, stake as much again, for one card",
        f"`split`: play two cards of one value as two hands, up to {MOST_HANDS}. "
        "Aces are split once, and get one card each",
        "`insure` or `decline`: under an ace, bet half your stake that the dealer has blackjack",
    )
    card.sections += [
        ("What pays what", "\n".join(pays)),
        ("Your moves", "\n".join(moves)),
        (
            "A round",
            f"The deal comes {DEAL_SECONDS} s after the first bet, or once all have called it. The dealer "
            f"peeks for blackjack under an ace or a ten. Then everyone plays at once, with {MOVE_SECONDS} s "
            f"for each move. The dealer draws to 16, and {_on_17(rules)}. There is no surrender.",
        ),
    ]
    return card


def _on_17(rules: BlackjackRules) -> str:
    return "hits a soft 17" if rules.hits_soft_17 else "stands on every 17"
