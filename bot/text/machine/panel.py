"""A player's machine: the one message that shows it, before and after each pull."""

from bot.core.badges import BadgeEarned
from bot.core.events import Placed
from bot.core.machine import Pulled
from bot.language import _
from bot.service.views import TableView
from bot.service.wallets.claims import next_claim
from bot.store.records import Player
from bot.text.badges import call_out
from bot.text.claims import daily_offer
from bot.text.machine.words import PULL, VERIFY, MachineWords
from bot.text.message import Button, Message, Panel, Row, Style
from bot.text.proof import footer
from bot.text.table.game_words import PendingPicture, chips_at


def panel(view: TableView, words: MachineWords) -> Message:
    """Write a machine's message, without its picture. A result is public, and an idle machine private."""
    player, pulled, rules = _player(view), _pulled(view), view.table.rules
    story = [words.headline(pulled, view), *_rounding(view)] if pulled else [words.greeting(view)]
    story += [call_out(e, words.badges, view.players) for e in view.events if isinstance(e, BadgeEarned)]
    lines, rows = [*story, *words.status(view)], [_buttons(view, pulled)]
    if player.balance < rules.min_bet and (free := next_claim(player, view.settings, view.now)):
        offer, claim = daily_offer(free, chips_at(view))
        lines.append(offer)
        rows.append(claim)
    idle = _(
        "{least} to {most} a spin · next hash {hash}",
        least=rules.min_bet,
        most=rules.max_bet,
        hash=view.seed_hash,
    )
    lines.append(f"-# {footer(view.rounds) or idle}")
    return Message(panel=Panel("\n".join(lines)), rows=tuple(rows), private=pulled is None)


def picture(view: TableView, words: MachineWords) -> PendingPicture | None:
    pulled = _pulled(view)
    return words.result_picture(pulled, view) if pulled else words.table_picture(view)


def can_stake(view: TableView, stake: int) -> bool:
    return view.table.rules.min_bet <= stake <= min(view.table.rules.max_bet, _player(view).balance)


def _buttons(view: TableView, pulled: Pulled | None) -> Row:
    """Make a button for each stake. One that cannot be staked is greyed, so that the rest do not move."""
    game, stake = view.key.game, pulled.stake if pulled else view.chip
    route = (game, PULL, _player(view).user_id, *view.step)
    others = (other for other in (stake // 2, stake * 2) if other)
    return [
        Button(_("Spin again") if pulled else _("Spin {stake}", stake=stake), (*route, stake), Style.PRIMARY),
        *(
            Button(_("Spin {stake}", stake=other), (*route, other), enabled=can_stake(view, other))
            for other in others
        ),
        *(Button(_("Verify"), (game, VERIFY, played.number)) for played in view.rounds),
    ]


def _rounding(view: TableView) -> list[str]:
    placements = (bet for event in view.events if isinstance(event, Placed) for bet in event.bets)
    return [
        "-# "
        + _(
            "Winnings round down. A stake of {stake} is paid the smallest prize in full.",
            stake=bet.pays_in_full_at,
        )
        for bet in placements
        if bet.pays_in_full_at
    ]


def _pulled(view: TableView) -> Pulled | None:
    return next((event for event in view.events if isinstance(event, Pulled)), None)


def _player(view: TableView) -> Player:
    assert view.actor is not None
    return view.players[view.actor]
