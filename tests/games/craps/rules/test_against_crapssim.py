"""A second opinion, on the bets where crapssim plays by the same rules. `--throws N` sets the length."""

import random
from collections import Counter

import crapssim
from crapssim import bet as theirs
from crapssim.strategy.tools import NullStrategy

from bot.core.refusal import Refusal
from bot.games.craps.rules.game import CRAPS
from tests.support.pure import PureTable

POINTS = (4, 5, 6, 8, 9, 10)
PLAIN = {
    "pass": theirs.PassLine,
    "don't pass": theirs.DontPass,
    "come": theirs.Come,
    "don't come": theirs.DontCome,
    "field": theirs.Field,
    "any seven": theirs.Any7,
    "any craps": theirs.AnyCraps,
    "aces": theirs.Two,
    "ace deuce": theirs.Three,
    "yo": theirs.Yo,
    "boxcars": theirs.Boxcars,
    "horn": theirs.Horn,
    "world": theirs.World,
    "c&e": theirs.CAndE,
}
FLATS = ("pass", "don't pass", "come", "don't come")


def random_bet(chance, point):
    """One bet, as each side writes it. Stakes are multiples of 60, so that no payout has a fraction."""
    stake, number = 60 * chance.randint(1, 4), chance.choice(POINTS)
    match chance.choice(["flat", "odds", "odds", "plain", "place", "hop"]):
        case "odds":
            name = chance.choice(FLATS)
            number = point if point and "pass" in name else number
            return stake, f"{name} odds {number}", theirs.Odds(PLAIN[name], number, stake)
        case "place":
            return stake, f"place {number}", theirs.Place(number, stake)
        case "hop":
            faces = chance.randint(1, 6), chance.randint(1, 6)
            return stake, "hop {}-{}".format(*faces), theirs.Hop(faces, stake)
        case kind:
            name = chance.choice(FLATS if kind == "flat" else list(PLAIN))
            return stake, name, PLAIN[name](stake)


def test_the_chips_match_after_every_throw(request):
    chance, bankroll = random.Random(2026), 10**10
    ours, table = PureTable(CRAPS, starting_chips=bankroll), crapssim.Table()
    player = table.add_player(bankroll, NullStrategy())
    accepted = Counter()
    for count in range(request.config.getoption("--throws")):
        for _ in range(chance.randint(0, 3)):
            stake, name, their_bet = random_bet(chance, table.point.number)
            try:
                ours.bet(stake, name)
                accepted[name.rstrip(" -0123456789")] += 1
            except Refusal:
                # crapssim caps these against all of a player's don't come bets together, so it takes more.
                if name.startswith("don't come odds"):
                    continue
            player.add_bet(their_bet)
        throw = chance.randint(1, 6), chance.randint(1, 6)
        ours.roll(throw)
        table.fixed_run([throw])
        assert (ours.wallet(), ours.seat().staked, ours.table.point) == (
            round(player.bankroll, 2),
            player.total_bet_amount,
            table.point.number,
        ), f"after throw {count}"
    assert set(accepted) == {*PLAIN, *(f"{name} odds" for name in FLATS), "place", "hop"}
