"""Opening wallets and minting chips, for any action that needs to."""

from collections.abc import Sequence

from bot.core.chips import MINT, Reason, Transfer
from bot.core.parsing.durations import DAY
from bot.core.refusal import Refusal
from bot.service.requests import Actor, Member
from bot.store import statements
from bot.store.records import AdminKind, Erased, Player
from bot.store.unit_of_work import UnitOfWork


async def player_for(unit: UnitOfWork, member: Member) -> Player:
    """Return the account of a member who is here now, opened if they are new."""
    player = unit.player_in_memory(member.user_id) or (await players_for(unit, [member]))[0]
    if player.name != member.name or player.absent:
        return unit.amend(player, name=member.name, absent=0)
    return player


async def onlooker_for(unit: UnitOfWork, member: Member) -> Player:
    """Return a member's account, opened if they are new. Unlike `player_for`, this renames nobody."""
    known = (await unit.find_players([member.user_id])).get(member.user_id)
    return known or await player_for(unit, member)


async def players_for(unit: UnitOfWork, members: Sequence[Member]) -> list[Player]:
    """Return many members' accounts at once, opening those that are new."""
    players = await unit.find_players([member.user_id for member in members])
    new = [member for member in members if member.user_id not in players]
    erased = await unit.erased([member.user_id for member in new], claim=True) if new else {}
    for member in new:
        opened = await _newcomer(unit, member, erased.get(member.user_id))
        player = unit.open_account(opened._replace(balance=0))
        players[member.user_id] = mint(unit, player, opened.balance, Reason.WELCOME)
    return [players[member.user_id] for member in members]


async def player_or_stand_in(unit: UnitOfWork, member: Member) -> Player:
    """Return the member's account or, with the number 0, the one that they would get. Nothing is stored."""
    return (await stored_or_stand_in(unit, member))._replace(name=member.name)


async def stored_or_stand_in(unit: UnitOfWork, member: Member) -> Player:
    """Do as `player_or_stand_in` does, but leave an account with the name that it has stored."""
    if player := (await unit.find_players([member.user_id])).get(member.user_id):
        return player
    erased = await unit.erased([member.user_id], claim=False)
    return await _newcomer(unit, member, erased.get(member.user_id))


async def _newcomer(unit: UnitOfWork, member: Member, erased: Erased | None) -> Player:
    """Make a new player. One who erased an account starts at 0, unless everyone has started afresh since."""
    player = Player(account=0, user_id=member.user_id, name=member.name, balance=unit.settings.starting_chips)
    if erased is None:
        return player
    fresh_start = await unit.stored.latest_bulk_action(
        unit.guild_id, (AdminKind.RESET, AdminKind.SEASON), before=unit.server.admin_actions + 1
    )
    afresh = fresh_start is not None and fresh_start.number > erased.after_action
    return player._replace(balance=player.balance if afresh else 0, **erased.waits)


def mint(
    unit: UnitOfWork, player: Player, change: int, reason: Reason, action: int | None = None, memo: str = ""
) -> Player:
    """Give a player new chips, or with a negative change, melt some of theirs."""
    if not change:
        return player
    source, target = (MINT, player.account) if change > 0 else (player.account, MINT)
    return unit.post(
        player,
        Transfer(
            source=source,
            target=target,
            amount=abs(change),
            player=player.account,
            reason=reason,
            memo=memo,
            admin_action=action,
        ),
    )


def replace_wallet(unit: UnitOfWork, player: Player, balance: int, reason: Reason, action: int) -> Player:
    """Set a wallet to a new balance, which the gifts before it no longer count against."""
    if player.net_gifts:
        unit.run(*statements.note_cleared_gifts(unit.guild_id, action, player))
        player = unit.amend(player, net_gifts=0)
    return mint(unit, player, balance - player.balance, reason, action)


def check_membership(unit: UnitOfWork, actor: Actor, code: str) -> None:
    """Refuse, with this code, a member who has been on the server for less than `gift_after_days`."""
    days = unit.settings.gift_after_days
    allowed_at = (unit.now if actor.joined_at is None else actor.joined_at) + days * DAY
    if days and unit.now < allowed_at:
        raise Refusal(code, count=days, at=allowed_at)


def is_shut_out(player: Player, now: float) -> bool:
    return player.banned_at is not None or now < (player.excluded_until or 0)


def check_welcome(player: Player, now: float) -> None:
    if player.banned_at is not None:
        raise Refusal("banned")
    if is_shut_out(player, now):
        raise Refusal("self_excluded", until=player.excluded_until)
