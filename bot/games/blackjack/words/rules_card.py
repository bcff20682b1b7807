"""The blackjack rules card. Its figures come from the rules that the table deals by."""

from bot.games.blackjack.rules.house_rules import DEAL_SECONDS, MOST_HANDS, MOVE_SECONDS, BlackjackRules
from bot.language import _, ratio
from bot.text.message import GREEN, Card


def in_brief(rules: BlackjackRules) -> str:
    on_17 = _("The dealer hits a soft 17.") if rules.hits_soft_17 else _("The dealer stands on every 17.")
    return _("Blackjack pays {pays}.", pays=ratio(rules.pays("blackjack"))) + f" {on_17}"


def blackjack_rules(rules: BlackjackRules) -> Card:
    about = _(
        "Come nearer to 21 than the dealer, without going over. A picture card counts 10, and an "
        "ace 1 or 11. Bet {least} to {most}, with `/blackjack bet` or by saying "
        "`50 on blackjack`. The shoe is endless: each card is any of the 52, whatever came before.",
        least=rules.min_bet,
        most=rules.max_bet,
    )
    pays = _(
        "**1:1** a win. A tie returns the stake\n"
        "**{blackjack}** blackjack: 21 with the first two cards, not after a split\n"
        "**{insurance}** insurance, if the dealer has blackjack",
        blackjack=ratio(rules.pays("blackjack")),
        insurance=ratio(rules.pays("insurance")),
    )
    moves = _(
        "`hit`: take a card. A hand stands by itself at 21\n"
        "`stand`: take no more\n"
        "`double`: on any first two cards, stake as much again, for one card\n"
        "`split`: play two cards of one value as two hands, up to {most}. "
        "Aces are split once, and get one card each\n"
        "`insure` or `decline`: under an ace, bet half your stake that the dealer has blackjack",
        most=MOST_HANDS,
    )
    a_round = (
        _(
            "The deal comes {deal} s after the first bet, or once all have called it. The dealer peeks for "
            "blackjack under an ace or a ten. Then everyone plays at once, with {move} s for each move.",
            deal=DEAL_SECONDS,
            move=MOVE_SECONDS,
        ),
        _("The dealer draws to 16, and hits a soft 17.")
        if rules.hits_soft_17
        else _("The dealer draws to 16, and stands on every 17."),
        _("There is no surrender."),
    )
    sections = [(_("What pays what"), pays), (_("Your moves"), moves), (_("A round"), " ".join(a_round))]
    return Card(title=_("Blackjack rules"), description=about, colour=GREEN, sections=sections)
