"""What players and admins do in the simulation, picked at random."""

from bot.core.actions import Join, Leave, PlaceBets, Rebet, Stay, Undo
from bot.features.admin.commands import (
    ChangeSettings,
    ChangeWallet,
    CloseTables,
    ResetEveryone,
    ResetWallet,
    ReturnGifts,
    SetBan,
    SetLimits,
    TakeGiftsBack,
    UndoAction,
)
from bot.features.economy.commands import ClaimDaily, EndSeason, Give
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.rows import Sheet
from bot.features.privacy.commands import EraseMyData, ExcludeMe
from bot.games.blackjack.rules import table as blackjack
from bot.games.blackjack.rules.house_rules import Option
from bot.games.craps.rules import table as craps
from bot.games.craps.rules.rule_sets import RULE_SETS as CRAPS_RULES
from bot.games.roulette.rules import table as roulette
from bot.games.roulette.rules.rule_sets import RULE_SETS as ROULETTE_RULES
from bot.service.commands import SaveBets, Say
from bot.service.requests import Member
from bot.store.records import AdminKind

SERVERS, CHANNELS, PLAYERS = 6, 2, 8

AMOUNTS = ["5", "5", "10", "10", "12", "30", "36", "60", "1", "10%", "half", "max", "nonsense"]
BETS = {
    "roulette": ["red", "black", "even", "low", "17", "0", "17/20", "dozen 2", "voisins", "red, odd, 5"],
    "craps": [
        *["pass", "pass", "dp", "come", "dc", "odds", "come odds", "field", "6", "8", "buy 10", "lay 4"],
        *["hard 8", "horn", "fire", "small", "pass, field"],
    ],
    "blackjack": ["blackjack"],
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
    elif game == "blackjack":
        own = {Join(buy_in): 4, blackjack.Deal(): 20, blackjack.Deal(amount): 20, blackjack.Clear(): 2}
        own |= {blackjack.Choose(option): 25 for option in Option}
        own |= {blackjack.Insure(): 10, blackjack.Decline(): 5}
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


def other_command(chance):
    """Anything but play at a table. None stands for the deletion of the channel."""
    other, amount, banned = member(chance), chance.choice(AMOUNTS), chance.random() < 0.1
    rows = [(user, f"player {user}", chance.randrange(5_000)) for user in range(1, PLAYERS + 1)]
    limits = {"min_bet": chance.choice(["1", "5"]), "max_bet": chance.choice(["100", "5000"])}
    weighted = [
        (ClaimDaily(), 20),
        (Give(other, amount), 20),
        (ChangeWallet(AdminKind.GIVE, other, "1000"), 15),
        (ChangeWallet(AdminKind.TAKE, other, amount), 4),
        (ChangeWallet(AdminKind.SET, other, "2000"), 4),
        (ResetWallet(other), 4),
        (SetBan(other, banned), 8),
        (CloseTables(), 2),
        (None, 2),
        (ResetEveryone(), 1),
        (EndSeason(), 0.5),
        (ImportBalances(Sheet("", rows)), 2),
        (UndoAction(), 3),
        (TakeGiftsBack(chance.randint(1, 30)), 2),
        (ReturnGifts(gift=chance.randint(1, 300)), 2),
        (ReturnGifts(givers=tuple(chance.sample(range(1, 60), 25)), bans=(SetBan(other, True),) * banned), 4),
        (ChangeSettings(limits), 2),
        (SetLimits(chance.choice(["10", "default"]), chance.choice(["500", "default"])), 2),
        (ChangeSettings({"streak_bonus": chance.choice(["0", "50"])}), 1),
        (ChangeSettings({"daily_chips": chance.choice(["0", "250"])}), 1),
        (ChangeSettings({chance.choice(list(BETS)): chance.choice(["off", "on", "on", "on"])}), 1),
        (SaveBets(chance.choice(["roulette", "craps"]), "lucky"), 20),
        (Say("lucky"), 20),
        (ExcludeMe(3_600), 0.5),
        (EraseMyData(10**15), 0.5),
    ]
    return chance.choices(*zip(*weighted, strict=True))[0]
