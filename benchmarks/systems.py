"""A betting system's speed against crapssim's, and its memory against its own with fewer sessions."""

from collections.abc import Iterator

import crapssim
from crapssim.bet import PassLine
from crapssim.strategy.tools import Player, Strategy

from benchmarks.figures import Figure, median_rate
from benchmarks.simulator import peak_megabytes
from bot.core.settings import GuildSettings
from bot.games.craps.rules.game import CRAPS
from bot.odds.exact import odds_of
from bot.odds.sessions import try_system
from bot.odds.systems import read_terms

_TERMS = read_terms((1, 1_000_000))


class _Martingale(Strategy):
    """The martingale on the pass line, by the same rules and terms, for crapssim's player."""

    def __init__(self) -> None:
        self.units, self.rounds, self.before = 1, 0, float(_TERMS.bankroll)

    def completed(self, player: Player) -> bool:
        goes_on = _TERMS.stake <= player.bankroll < _TERMS.goal and self.rounds < _TERMS.rounds
        return not (player.bets or goes_on)

    def update_bets(self, player: Player) -> None:
        if not (player.bets or self.completed(player)):
            self.units = 2 * self.units if player.bankroll < self.before else 1
            self.before, self.rounds = player.bankroll, self.rounds + 1
            player.add_bet(PassLine(_TERMS.stake * min(self.units, player.bankroll // _TERMS.stake)))


def measure() -> Iterator[Figure]:
    model = CRAPS.model(GuildSettings())
    odds = odds_of(model, model.parse("pass"))
    ours, theirs = median_rate(lambda: try_system("martingale", odds, _TERMS).played), median_rate(_crapssim)
    speed = f"{ours / theirs:,.0f}x crapssim ({ours:,.0f} against {theirs:,.0f} rounds a second)"
    yield Figure("Martingale on the pass line", speed, "300x or more", ours >= 300 * theirs)
    command = "system", "craps", "pass", "--system", "martingale", "--sessions"
    few, many = peak_megabytes(*command, "100k"), peak_megabytes(*command, "2m")
    memory = f"{many / few:.2f}x that at 100,000 ({many:.0f} against {few:.0f} MB)"
    yield Figure("Peak memory at 2 million sessions", memory, "the same", many < few * 1.05)


def _crapssim() -> int:
    rounds = 0
    for seed in range(100):
        table = crapssim.Table(seed=seed)
        player = table.add_player(_TERMS.bankroll, _Martingale())
        table.run(max_rolls=10**6, verbose=False)
        assert isinstance(player.strategy, _Martingale)
        rounds += player.strategy.rounds
    return rounds
