"""A table played through the pure game alone, with the books kept in a dict."""

from collections import Counter, defaultdict

from bot.core.actions import Draw, Move, PlaceBets, Tick
from bot.core.game import Moment
from bot.core.settings import GuildSettings
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.craps.rules.dice import Throw
from bot.games.craps.rules.game import CRAPS
from bot.games.craps.rules.table import Roll
from bot.games.roulette.rules.game import ROULETTE
from bot.games.roulette.rules.table import Spin
from bot.service.views import TableView
from bot.store.records import TableKey

GAMES = {"roulette": ROULETTE, "craps": CRAPS, "blackjack": BLACKJACK}
ANN, BOB, CAT, DAN, EVE = 1, 2, 3, 4, 5
TABLE = 10_000


class PureTable:
    def __init__(self, game, chance=None, **settings):
        self.game, self.settings, self.chance = game, GuildSettings().with_values(settings), chance
        self.table, self.deadline, self.now = None, None, 0
        self.moved = Counter()
        self.given = defaultdict(lambda: self.settings.starting_chips)
        self.queue, self.events = [], ()

    @property
    def view(self):
        """An onlooker's view, with the table and none of its players."""
        return TableView(
            key=TableKey(1, 1, self.game.name),
            game=self.game,
            table_id=TABLE,
            table=self.table,
            players={},
            settings=self.settings,
            now=self.now,
            deadline=self.deadline,
            seed_hash="",
        )

    def wallet(self, account=ANN):
        return self.given[account] + self.moved[account]

    def set_wallet(self, account, chips):
        self.given[account] = chips - self.moved[account]

    def seat(self, account=ANN):
        return self.table.seat_of(account)

    def bets(self, account=ANN):
        return {wager.bet.name: wager.stake for wager in self.seat(account).wagers}

    @property
    def over(self):
        return self.deadline is None

    def act(self, action):
        """As the service does, follow an action that seals the table with its draw."""
        whole = self.step(action)
        while self.table.seal:
            drawn = self.step(Draw())
            joined = {
                name: getattr(whole, name) + getattr(drawn, name)
                for name in ("transfers", "events", "results")
            }
            whole = drawn._replace(**joined)
        self.events = whole.events
        return whole

    def step(self, action):
        command = action.command if isinstance(action, Move) else None
        table = self.game.open(self.settings, command, self.now) if self.over else self.table
        accounts = [seat.account for seat in table.seats] + ([action.account] if command else [])
        moment = Moment(self.now, TABLE, {account: self.wallet(account) for account in accounts}, self._draw)
        self._drawn = 0
        transition = self.game.apply(table, action, moment)
        del self.queue[: self._drawn]
        for transfer in transition.transfers:
            assert transfer.amount > 0
            self.moved[transfer.source] -= transfer.amount
            self.moved[transfer.target] += transfer.amount
            assert self.wallet(transfer.player) >= 0
        self.table, self.deadline, self.events = transition.table, transition.deadline, transition.events
        assert self.moved[TABLE] == sum(seat.staked for seat in self.table.seats)
        return transition

    def do(self, command, by=ANN):
        return self.act(Move(by, command))

    def bet(self, amount, on, by=ANN):
        return self.do(PlaceBets(str(amount), on), by)

    def spin(self, pocket, by=ANN):
        self.queue = [pocket]
        return self.do(Spin(), by)

    def roll(self, *totals):
        """Throw each in turn, by whoever has the dice. A total is thrown the easy way; a pair as it is."""
        for total in totals:
            self.queue = [dice(total)]
            if not self.over:
                self.now = max(self.now, self.table.dice_wait_until)
            self.do(Roll(), ANN if self.over else self.table.turn or ANN)

    def wait(self, seconds):
        until = self.now + seconds
        while not self.over and self.deadline <= until:
            self.now = max(self.now, self.deadline)
            self.act(Tick())
        self.now = until

    def event(self, kind):
        [event] = [event for event in self.events if isinstance(event, kind)]
        return event

    def _draw(self, index, outcomes):
        self._drawn = index + 1
        if self.chance:
            return self.chance.choice(outcomes)
        assert self.queue[index] in outcomes
        return self.queue[index]


def dice(total):
    if isinstance(total, tuple):
        return Throw(*total)
    return Throw(max(1, total - 6), min(6, total - 1))
