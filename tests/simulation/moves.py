"""What players and admins do in the simulation, picked at random."""

from functools import partial

from bot.core.actions import Leave, PlaceBets, Rebet, Stay, Undo
from bot.games.craps import table as craps
from bot.games.craps.rules import RULE_SETS as CRAPS_RULES
from bot.games.roulette import table as roulette
from bot.games.roulette.rules import RULE_SETS as ROULETTE_RULES
from bot.service.reports import Member
from bot.store.records import Kind

SERVERS, CHANNELS, PLAYERS = 6, 2, 8

AMOUNTS = ["5", "5", "10", "10", "12", "30", "36", "60", "1", "10%", "half", "max", "nonsense"]
BETS = {
    "roulette": ["red", "black", "even", "low", "17", "0", "17/20", "dozen 2", "voisins", "red, odd, 5"],
    "craps": [
        *["pass", "pass", "dp", "come", "dc", "odds", "come odds", "field", "6", "8", "buy 10", "lay 4"],
        *["hard 8", "horn", "fire", "small", "pass, field"],
    ],
}


def member(chance):
    user = chance.randint(1, PLAYERS)
    return Member(user, f"player {user}")


def table_command(chance, game):
    amount, on = chance.choice(AMOUNTS), chance.choice(BETS[game])
    buy_in = chance.choice([None, None, "200"])
    if game == "roulette":
        rules, mode = chance.choice(list(ROULETTE_RULES)), chance.choice([None, *roulette.Mode])
        own = {roulette.Join(buy_in, rules, mode): 4, roulette.Spin(): 22, roulette.Clear(): 2}
    else:
        own = {
            craps.Join(buy_in, chance.choice(list(CRAPS_RULES)), chance.random() < 0.8): 4,
            craps.Roll(): 22,
            craps.Ready(): 8,
            craps.PassDice(): 1,
            craps.MaxOdds(): 3,
            craps.TakeDown(on): 2,
            craps.Press(on): 2,
            craps.CallWorking("everything", chance.random() < 0.5): 1,
        }
    weights = own | {PlaceBets(amount, on): 45, Undo(): 3, Rebet(): 4, Stay(): 1, Leave(): 5}
    return chance.choices(list(weights), weights.values())[0]


def other_move(chance, caller):
    """Anything but play at a table, as a function of the casino, which may have restarted by then."""
    other, amount, banned = member(chance), chance.choice(AMOUNTS), chance.random() < 0.1
    rows = [(user, f"player {user}", chance.randrange(5_000)) for user in range(1, PLAYERS + 1)]
    limits = {"min_bet": chance.choice(["1", "5"]), "max_bet": chance.choice(["100", "5000"])}
    weights = {
        lambda c: c.wallets.daily(caller): 20,
        lambda c: c.wallets.give(caller, other, amount): 20,
        lambda c: c.admin.change_wallet(caller, Kind.GIVE, other, "1000"): 15,
        lambda c: c.admin.change_wallet(caller, Kind.TAKE, other, amount): 4,
        lambda c: c.admin.change_wallet(caller, Kind.SET, other, "2000"): 4,
        lambda c: c.admin.reset(caller, other): 4,
        lambda c: c.admin.set_ban(caller, other, banned=banned): 8,
        lambda c: c.admin.close(caller): 2,
        partial(_delete_channel, caller): 2,
        lambda c: c.sweeps.reset(caller): 1,
        lambda c: c.sweeps.reset(caller, new_season=True): 0.5,
        lambda c: c.sweeps.load(caller, rows): 2,
        lambda c: c.sweeps.undo(caller, None): 3,
        lambda c: c.house.set(caller, limits): 2,
        lambda c: c.privacy.exclude(caller, 3_600): 0.5,
        lambda c: c.privacy.erase(caller, 10**15): 0.5,
    }
    return chance.choices(list(weights), weights.values())[0]


async def _delete_channel(caller, casino):
    """It has no answer, and no ID of the caller's."""
    await casino.tables.abandon(caller.guild_id, caller.channel_id)


def play(caller, game, command, stamp):
    return partial(_play, caller, game, command, stamp)


def _play(caller, game, command, stamp, casino):
    return casino.tables.play(caller, game, command, stamp)
