"""The events that every game has, in words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from bot.core.badges import BadgeEarned
from bot.core.bets import Wager
from bot.core.events import (
    ChoiceIgnored,
    Departure,
    Ended,
    Ending,
    Event,
    Misdealt,
    Placed,
    Placement,
    Played,
    Seated,
    Stayed,
    TookBack,
    Voided,
    WentInactive,
)
from bot.core.table import SEAT_IDLE_SECONDS, TABLE_IDLE_SECONDS
from bot.language import N_, Language, _, bet_label, current
from bot.service.views import TableView
from bot.service.wallets.claims import next_claim
from bot.text.badges import call_out
from bot.text.claims import daily_offer
from bot.text.formatting import fit, prize_in_words
from bot.text.table.contest import contest_words
from bot.text.table.game_words import GameWords, chips_at, who

HELD = N_(
    "No more bets. The result is fixed, but I cannot store it just now. I will post it as soon as I can."
)

_DEPARTURES = {
    Departure.LEFT: N_("{player} leaves the table."),
    Departure.BROKE: N_("{player} is out of chips, and goes Inactive."),
    Departure.IDLE: N_("{player} has not played for {minutes} minutes, and goes Inactive."),
    Departure.SKIPPED: N_("{player} has missed two turns in a row, and goes Inactive."),
}
_ENDINGS = {
    Ending.EMPTY: N_("The table is empty."),
    Ending.ADMIN: N_("An admin closed the table."),
    Ending.ABANDONED: N_("The table's channel is gone."),
}
_IDLE = {
    "spin": N_("There has been no spin for {minutes} minutes, so everyone leaves."),
    "throw": N_("There has been no throw for {minutes} minutes, so everyone leaves."),
    "round": N_("There has been no round for {minutes} minutes, so everyone leaves."),
}


def narrate(event: Event, view: TableView, words: GameWords) -> list[str]:
    """Tell an event in lines, each short enough to be left out whole if room runs short."""
    match event:
        case Seated(account) | Stayed(account):
            return [_seated(view, account, anew=isinstance(event, Seated))]
        case ChoiceIgnored(asked, in_force):
            return [
                _(
                    "This table is already `{in_force}`, so `{asked}` does not apply.",
                    in_force=in_force,
                    asked=asked,
                )
            ]
        case Placed():
            return _placed(event, view, words)
        case TookBack(account, wagers):
            return [_("{player} takes back {bets}.", player=who(view, account), bets=stakes(wagers, words))]
        case Voided():
            return _voided(event, view)
        case WentInactive():
            return [_departure(event, view, words)]
        case Ended():
            return _ending(event, view, words)
        case BadgeEarned():
            return [call_out(event, words.badges, view.players)]
    return list(filter(None, [words.tell(event, view)]))


def news_of(event: Event, view: TableView, words: GameWords) -> list[str]:
    """Tell an event for the card, where a bet gets only one line and a new seat gets none."""
    if isinstance(event, Seated):
        return []
    if isinstance(event, Placed) and (len(event.bets) > 1 or event.bets[0].parts):
        bets = fit(map(_in_bold, event.bets), 120, ", ")
        return [_("{player} bets {bets}.", player=who(view, event.account), bets=bets)]
    return narrate(event, view, words)


def stakes(wagers: Iterable[Wager[Any]], words: GameWords, limit: int = 700) -> str:
    """List bets with their stakes: "10 on red, 12 on place 6 (called off)"."""

    def in_words(wager: Wager[Any]) -> str:
        text = amount_on(wager.stake, wager.bet.name)
        return f"{text} ({remark})" if (remark := words.remark(wager.bet)) else text

    return fit(map(in_words, wagers), limit, ", ")


def amount_on(amount: int, bet: str) -> str:
    """Write some chips and the key of their bet: "10 on red"."""
    return _amount_on(amount, bet, current())


@lru_cache(maxsize=4_096)
def _amount_on(amount: int, bet: str, _language: Language) -> str:
    """Every slip lists all of its player's bets again."""
    return _("{amount} on {bet}", amount=amount, bet=bet_label(bet))


def _seated(view: TableView, account: int, *, anew: bool) -> str:
    seat = view.table.seat_of(account)
    assert seat is not None
    # A bet or a result in the same action tells the chips itself.
    if any(isinstance(event, Placed | Played) for event in view.events):
        new, staying = N_("{player} takes a seat."), N_("{player} plays on.")
    elif seat.stack is None:
        new, staying = N_("{player} takes a seat with {chips}."), N_("{player} plays on with {chips}.")
    else:
        new = N_("{player} takes a seat with {chips} of a buy-in.")
        staying = N_("{player} plays on with {chips} of a buy-in.")
    chips = chips_at(view)(seat.chips(view.funds(account)))
    text = _(new if anew else staying, player=who(view, account), chips=chips)
    return text if seat.takes_turns else text + " " + _("They will not shoot.")


def _in_bold(placement: Placement) -> str:
    return _("**{amount}** on **{bet}**", amount=placement.amount, bet=bet_label(placement.name))


def _placement(placement: Placement, words: GameWords) -> str:
    text = _in_bold(placement)
    if placement.total:
        text += ", " + _("{total} in all", total=placement.total)
    if placement.prize:
        text += " (" + _("pays {prize}", prize=prize_in_words(placement.prize)) + ")"
    return f"{text} ({stakes(placement.parts, words, 400)})" if placement.parts else text


def _rounding(placement: Placement) -> str:
    if not placement.pays_in_full_at:
        return ""
    return _("Winnings round down: a stake of {stake} pays in full.", stake=placement.pays_in_full_at)


def _placed(event: Placed, view: TableView, words: GameWords) -> list[str]:
    player, bets = who(view, event.account), event.bets
    if len(bets) == 1:
        text = _("{player} bets {bets}.", player=player, bets=_placement(bets[0], words))
        return [f"{text} {_rounding(bets[0])}".rstrip()]
    each = (". ".join(filter(None, [_placement(bet, words), _rounding(bet)])) for bet in bets)
    return [
        _("{player} bets {total}:", player=player, total=sum(bet.amount for bet in bets)),
        *(f"- {line}" for line in each),
    ]


def _voided(event: Voided, view: TableView) -> list[str]:
    facts, lines = {"player": who(view, event.account), "amount": event.chips, "lost": event.lost}, []
    if event.chips and isinstance(event, Misdealt):
        lines.append(
            _("Misdeal: the hand cannot go on after a restart. {player} gets {amount} back.", **facts)
        )
    elif event.chips:
        lines.append(_("An admin voided {player}'s bets of {amount}.", **facts))
    if event.lost:
        lines.append(_("{player} had already gone bust, and loses {lost}.", **facts))
    return lines


def _departure(event: WentInactive, view: TableView, words: GameWords) -> str:
    if event.why is Departure.REMOVED:
        return contest_words(view).removal(who(view, event.account))
    player, name, least = view.players[event.account], who(view, event.account), view.table.rules.min_bet
    said = [_(_DEPARTURES[event.why], player=name, minutes=SEAT_IDLE_SECONDS // 60)]
    if view.table.contest:
        return " ".join([*said, _("The stack still counts.")] if event.why is Departure.LEFT else said)
    if event.why is Departure.BROKE and player.balance >= least:
        return _(
            "{player} has spent the buy-in, and goes Inactive. `/{game} join` starts a new one.",
            player=name,
            game=view.key.game,
        )
    if event.why is Departure.BROKE and player.balance >= view.settings.min_bet:
        return _(
            "{player} is below this table's minimum of {least}, and goes Inactive.", player=name, least=least
        )
    if event.why is Departure.BROKE and (claim := next_claim(player, view.settings, view.now)):
        said.append(daily_offer(claim, chips_at(view))[0])
    if event.returned:
        said.append(_("Bets of {amount} went back to the wallet.", amount=event.returned))
    if event.riding:
        said.append(_("Riding on, to be paid to the wallet: {bets}.", bets=stakes(event.riding, words, 300)))
    return " ".join(said)


def _ending(event: Ended, view: TableView, words: GameWords) -> list[str]:
    why = _IDLE[words.result_kind] if event.why is Ending.IDLE else _ENDINGS.get(event.why)
    lines = [_(why, minutes=TABLE_IDLE_SECONDS // 60) if why else contest_words(view).ending(event.why)]
    if event.returned and view.table.contest:
        lines[0] += " " + _("Bets of {amount} went back to their stacks.", amount=event.returned)
    elif event.returned:
        lines[0] += " " + _("Bets of {amount} went back to their wallets.", amount=event.returned)
    if event.play_out:
        results = fit((words.brief(played) for played in event.play_out), 500, ", ")
        count = words.results(len(event.play_out))
        lines.append(
            _("I played out the bets that rode on ({count}): {results}.", count=count, results=results)
        )
    return lines
