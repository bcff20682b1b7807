"""Opening wallets and minting chips, for any action that needs to."""

from collections.abc import Sequence

from bot.core.chips import MINT, Reason, Transfer
from bot.core.refusal import Refusal
from bot.service.reports import Member
from bot.store.draft import Draft
from bot.store.records import NEVER_PLAYED, Erased, Kind, Player


async def player_for(draft: Draft, member: Member) -> Player:
    """The account of a member who is here now, opened if they are new."""
    player = draft.player_in_memory(member.user_id) or (await players_for(draft, [member]))[0]
    if player.name != member.name or player.absent:
        return draft.amend(player, name=member.name, absent=0)
    return player


async def onlooker_for(draft: Draft, member: Member) -> Player:
    """As `player_for`, but a new account stays off the leaderboard until its owner plays."""
    known = (await draft.find_players([member.user_id])).get(member.user_id)
    return known or draft.amend(await player_for(draft, member), absent=NEVER_PLAYED)


async def players_for(draft: Draft, members: Sequence[Member]) -> list[Player]:
    """Many accounts at once, opening those that are new."""
    players = await draft.find_players([member.user_id for member in members])
    new = [member for member in members if member.user_id not in players]
    erased = await draft.erased([member.user_id for member in new], claim=True) if new else {}
    for member in new:
        opened = await _newcomer(draft, member, erased.get(member.user_id))
        player = draft.open_account(opened._replace(balance=0))
        players[member.user_id] = mint(draft, player, opened.balance, Reason.WELCOME)
    return [players[member.user_id] for member in members]


async def player_or_stand_in(draft: Draft, member: Member) -> Player:
    """The member's account, or with the number 0, what it would be if it were opened. Stores nothing."""
    if player := (await draft.find_players([member.user_id])).get(member.user_id):
        return player._replace(name=member.name)
    erased = await draft.erased([member.user_id], claim=False)
    return await _newcomer(draft, member, erased.get(member.user_id))


async def _newcomer(draft: Draft, member: Member, erased: Erased | None) -> Player:
    """Whoever erased an account starts at 0, unless everyone has started afresh since."""
    player = Player(0, *member, draft.house.starting_chips)
    if erased is None:
        return player
    fresh_start = await draft.stored.latest_bulk_deed(
        draft.guild_id, (Kind.RESET, Kind.SEASON), before=draft.server.deeds + 1
    )
    afresh = fresh_start is not None and fresh_start.number > erased.after_deed
    return player._replace(balance=player.balance if afresh else 0, **erased.waits)


def mint(draft: Draft, player: Player, change: int, reason: Reason, deed: int | None = None) -> Player:
    """Give a player new chips, or with a negative change, melt some of theirs."""
    if not change:
        return player
    source, target = (MINT, player.account) if change > 0 else (player.account, MINT)
    return draft.post(Transfer(source, target, abs(change), player.account, reason, deed=deed), player)


def is_shut_out(player: Player, now: float) -> bool:
    return player.banned_at is not None or now < (player.excluded_until or 0)


def check_welcome(player: Player, now: float) -> None:
    if player.banned_at is not None:
        raise Refusal("An admin has banned you from this server's casino. Ask them to lift it.")
    if is_shut_out(player, now):
        raise Refusal(f"You have shut yourself out of this casino. That ends <t:{player.excluded_until}:R>.")
