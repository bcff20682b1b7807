"""Which part of the service carries out each command."""

from typing import Any

from bot.core.machine import Machine
from bot.core.parsing.amounts import parse_number
from bot.features.admin import commands as admin
from bot.features.api import commands as api
from bot.features.shop import commands as shop
from bot.features.tournaments import commands as tournament
from bot.service import commands as player
from bot.service.requests import Request
from bot.service.services import Services

# A list of cases, however long, is simple to read.
# ruff: noqa: C901


async def route(services: Services, request: Request[Any]) -> object:
    if isinstance(request.command, admin.AdminCommand):
        return await _route_admin(services, request)
    match request.command:
        case player.Play(game) as play if isinstance(services.games[game], Machine):
            return await services.machines.play(request, play)
        case player.ShowMachine(game):
            return await services.machines.show(request, game)
        case player.Play() as play:
            return await services.tables.play(request, play)
        case player.Say(text, step):
            return await services.tables.say(request, text, step)
        case player.ShowTable(game, step):
            channel = request.channel
            return await services.tables.look(channel.table(game), request.member, step, channel.parent_id)
        case player.ChooseChip(game, size):
            return await services.tables.choose_chip(request, game, size)
        case player.IssueLink():
            return await services.sessions.issue_link(request)
        case player.ShowOdds(game, on, rule_set):
            view = await services.tables.look(request.channel.table(game))
            return await services.odds.odds(view, on, rule_set)
        case player.Simulate(game, on, rounds, rule_set):
            view = await services.tables.look(request.channel.table(game))
            return await services.odds.simulate(view, on, rounds, rule_set)
        case player.ShowReceipts(first, last):
            return await services.queries.receipts(request.guild_id, first, last)
        case player.ShowFinalStandings(table_id):
            return await services.queries.final_standings(request.guild_id, table_id)
        case player.Verify(number):
            return await services.queries.proof(request, parse_number(number))
        case player.ShowBalance(member):
            return await services.wallets.balance(request, member or request.member)
        case player.ClaimDaily():
            return await services.wallets.daily(request)
        case player.Give(member, amount):
            return await services.wallets.give(request, member, amount)
        case player.ShowLeaderboard(season, page):
            return await services.leaderboards.page(request, parse_number(season), page)
        case player.ShowStats(member):
            return await services.queries.stats(request.guild_id, member or request.member)
        case player.ShowHistory(page, member):
            return await services.queries.history(request, page, member)
        case tournament.JoinTournament(number):
            return await services.entries.join(request, number)
        case tournament.LeaveTournament(number):
            return await services.entries.leave(request, number)
        case tournament.ShowTournament(number):
            return await services.entries.show(request.guild_id, request.channel.id, number)
        case tournament.ShowWinners(page):
            return await services.entries.winners(request.guild_id, page)
        case shop.ShowShop():
            return await services.counter.show(request)
        case shop.BuyRole() as asked:
            return await services.counter.buy(request, asked)
        case player.ShowMyData():
            return (await services.wallets.peek(request.guild_id, request.member)).player
        case player.ExportMyData():
            return await services.privacy.export(request)
        case player.EraseMyData(chips):
            await services.privacy.erase(request, chips)
            return None
        case player.ExcludeMe(seconds):
            return await services.privacy.exclude(request, seconds)
        case api.ReadWallet(user_id):
            return await services.api_lookups.wallet(request.guild_id, user_id)
        case api.ReadRanking(skip, count):
            return await services.api_lookups.ranking(request.guild_id, skip, count)
        case api.TransferChips() as transfer:
            return await services.api_transfers.make(request, transfer)
    raise TypeError(f"The casino has no {request.command}")


async def _route_admin(services: Services, request: Request[Any]) -> object:
    match request.command:
        case admin.ChangeWallet(kind, member, amount):
            return await services.admin.change_wallet(request, kind, member, amount)
        case admin.ResetWallet(member):
            return await services.admin.reset(request, member)
        case admin.SetBan(member, banned):
            return await services.admin.set_ban(request, member, banned=banned)
        case admin.CloseTables():
            return await services.admin.close(request)
        case admin.ResetEveryone():
            return await services.bulk.reset(request)
        case admin.EndSeason(check_members):
            return await services.seasons.end(request, check_members=check_members)
        case admin.UndoAction(number):
            return await services.bulk.undo(request, parse_number(number))
        case admin.TakeGiftsBack(undo):
            return await services.gifts_back.take(request, undo)
        case admin.ChangeSettings(values):
            return await services.settings.set(request, values)
        case admin.SetBonus(role_id, amount):
            return await services.settings.set_bonus(request, role_id, amount)
        case admin.AllowChannel(channel_id, allowed):
            return await services.settings.allow_channel(request, channel_id, allowed=allowed)
        case admin.SetManagerRole(role_id):
            return await services.settings.set_manager_role(request, role_id)
        case admin.SetLogChannel(channel_id):
            return await services.settings.set_log_channel(request, channel_id)
        case admin.SetLimits(min_bet, max_bet):
            return await services.settings.set_limits(request, min_bet, max_bet)
        case admin.SetPayout(game, bet, pays):
            return await services.settings.set_payout(request, game, bet, pays)
        case tournament.CreateTournament() as asked:
            return await services.organiser.create(request, asked)
        case tournament.StartTournament():
            return await services.organiser.start(request)
        case tournament.CancelTournament():
            return await services.organiser.cancel(request)
        case shop.ListRole() as listing:
            return await services.stock.add(request, listing)
        case shop.UnlistRole(role_id):
            return await services.stock.remove(request, role_id)
        case api.MakeApiKey():
            return await services.api_keys.make(request)
        case api.RevokeApiKey():
            return await services.api_keys.revoke(request)
        case admin.PreviewImport(files):
            return await services.files.preview(request, files)
        case admin.ConfirmImport(remedy):
            return await services.bulk.load(request, services.files.take_preview(request).balances(remedy))
        case admin.ImportBalances(sheet, remedy):
            return await services.bulk.load(request, sheet.balances(remedy))
        case admin.Export(ledger):
            return await services.files.export(request.guild_id, ledger=ledger)
        case admin.AuditBooks():
            return await services.files.audit(request.guild_id)
    raise TypeError(f"The casino has no {request.command}")
