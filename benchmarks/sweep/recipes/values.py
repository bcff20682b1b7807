"""Options that are known only on the stage."""

from benchmarks.sweep.size import CHIPS
from benchmarks.sweep.stage import Stage
from loopback.inputs import Role, Upload, User
from loopback.world import Channel

_LARGEST_UPLOAD = 20_000


def a_player(stage: Stage) -> User:
    return User(stage.player)


def the_role(stage: Stage) -> Role | None:
    return stage.role


def the_office(stage: Stage) -> Channel:
    return stage.office


def a_new_number(stage: Stage) -> str:
    return str(next(stage.counter))


def new_starting_chips(stage: Stage) -> str:
    """With these, a reset has every wallet to change."""
    return str(CHIPS + next(stage.counter))


def balances(stage: Stage) -> str:
    """A CSV file with a new balance for each wallet."""
    chips = CHIPS + next(stage.counter)
    rows = (f"{user},{chips + number}\n" for number, user in enumerate(stage.size.wallets[:_LARGEST_UPLOAD]))
    return "user_id,balance\n" + "".join(rows)


def uploaded_balances(stage: Stage) -> Upload:
    return stage.discord.upload("balances.csv", balances(stage).encode())
