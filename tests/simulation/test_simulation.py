import itertools
import logging
from pathlib import Path

import pytest

from bot.core.actions import Draw
from bot.core.chips import Reason
from bot.core.layout import Layout
from bot.features.api import queries as api
from bot.features.shop import orders
from bot.features.tournaments import pot
from bot.service.tables import fairness, talk
from bot.service.tables.engine import TableEngine
from bot.service.tables.fairness import fair_stream
from bot.service.tables.timers import Timers
from bot.store import rollback, saving, writer
from bot.store.database import Database
from bot.store.engines.driver import StoreError
from tests.simulation.world import World
from tests.support.pure import GAMES

FAULTS = {
    "crashes before a commit",
    "crashes after a commit",
    "failed writes",
    "rejected writes",
    "results drawn again",
    "repeated interactions",
    "late interactions",
    "failed sends",
    "clock jumps",
    "roles refused",
    "roles unanswered",
    "crashes after a role was given",
}
REMOTE_FAULTS = {"connections lost before a commit", "connections lost after a commit"}


@pytest.fixture
def only_injected_failures_are_logged(caplog):
    yield
    errors = [record.exc_info[1] for record in caplog.get_records("call") if record.exc_info]
    assert [error for error in errors if "simulated" not in str(error)] == []


@pytest.mark.usefixtures("only_injected_failures_are_logged")
async def test_the_invariants_hold_through_every_fault(database, request, caplog):
    caplog.set_level(logging.ERROR)
    option = request.config.getoption
    counts = await World(database, option("seed")).run(option("actions"))
    print(dict(counts))  # noqa: T201
    assert counts.keys() >= FAULTS | ({"restores"} if isinstance(database, Path) else REMOTE_FAULTS)
    assert counts.keys() >= {f"{game} results shown" for game in GAMES}
    assert counts.keys() >= {"tournaments finished", "roles sold", "API transfers", "lines staked"}
    assert counts["acknowledged"] > counts["actions"] / 4


async def test_a_seed_replays_the_same_run(tmp_path):
    runs = [World(tmp_path / f"{n}.db", seed) for n, seed in enumerate([7, 7, 8])]
    first, again, other = [(await world.run(700), world.inspector.ledger) for world in runs]
    assert first == again != other


def answering_before_the_commit(patch):
    decide_all = writer.Writer._decide_all

    async def hasty(self, jobs, batch):
        for job in await decide_all(self, jobs, batch):
            self._answer(job)
        return []

    patch.setattr(writer.Writer, "_decide_all", hasty)


def forgetting_action_ids(patch):
    history = saving._history

    async def none_known(*_):
        return set()

    def lenient(changes):
        for sql, rows in history(changes):
            yield sql + " ON CONFLICT DO NOTHING" * ("INTO actions" in sql), rows

    patch.setattr(Database, "known_actions", none_known)
    patch.setattr(saving, "_history", lenient)


def drawing_before_the_seal_is_stored(patch):
    apply = TableEngine.apply

    def hasty(self, unit, before, action):
        after = apply(self, unit, before, action)
        return hasty(self, unit, after, Draw()) if after.table.seal else after

    patch.setattr(TableEngine, "apply", hasty)


def drawing_afresh_at_each_try(patch):
    tries = itertools.count()
    patch.setattr(
        fairness, "fair_stream", lambda seed, inputs: fair_stream(seed, (*inputs, str(next(tries))))
    )


def keeping_a_voided_stake(patch):
    transfer = Layout._transfer
    patch.setattr(Layout, "_transfer", lambda self, *t: Reason.VOID in t or transfer(self, *t))


def not_retrying_a_timer(patch):
    patch.setattr(Timers, "_retry", lambda *_: None)


def ignoring_a_failed_write(patch):
    save = Database.save

    async def careless(*arguments):
        try:
            await save(*arguments)
        except StoreError:
            return

    patch.setattr(Database, "save", careless)


def keeping_the_price_of_a_refused_role(patch):
    async def only_close(unit, order):
        orders.close(unit, order)

    patch.setattr(orders, "refund", only_close)


def keeping_the_entries_of_a_cancelled_tournament(patch):
    post = pot._post
    patch.setattr(pot, "_post", lambda *entry: entry[2] if entry[3] is Reason.ENTRY_BACK else post(*entry))


def remembering_no_idempotency_key(patch):
    patch.setattr(api, "remember", lambda *_: [])


def keeping_the_seeds_of_a_backup(patch):
    patch.setattr(rollback, "forget_secrets", lambda _: [])


def paying_the_last_place(patch):
    prizes = pot.prizes
    patch.setattr(
        pot, "prizes", lambda ranked, chips: {ranked[-1].account: sum(prizes(ranked, chips).values())}
    )


def hearing_a_player_at_any_game(patch):
    choose_table = talk.choose_table
    patch.setattr(
        talk,
        "choose_table",
        lambda typed, views, *rest: choose_table(typed, {"roulette": views["roulette"]}, *rest),
    )


def guarding_no_late_bet(patch):
    patch.setattr(pot, "guard_wallets", lambda *_: None)


@pytest.mark.parametrize(
    ("plant", "finding"),
    [
        (answering_before_the_commit, "is not stored|sum to zero|has no timer"),
        (forgetting_action_ids, "twice"),
        (drawing_before_the_seal_is_stored, "acted after the result was drawn"),
        (drawing_afresh_at_each_try, "drawn again, and changed"),
        (keeping_a_voided_stake, "held chips differ from live bets"),
        (not_retrying_a_timer, "a table has no timer"),
        (ignoring_a_failed_write, "not stored|differ|sum to zero"),
        (keeping_the_price_of_a_refused_role, "neither the role nor the chips"),
        (keeping_the_entries_of_a_cancelled_tournament, "held chips differ from live bets"),
        (remembering_no_idempotency_key, "has no idempotency key"),
        (keeping_the_seeds_of_a_backup, "a seed dealt after it had been shown"),
        (paying_the_last_place, "a tournament paid the wrong players"),
        (hearing_a_player_at_any_game, "heard at a game that its player was not playing"),
        (guarding_no_late_bet, "a late bet staked an entrant's wallet"),
    ],
)
async def test_a_planted_bug_is_caught_and_its_seed_is_printed(tmp_path, monkeypatch, plant, finding):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=f"(?s)({finding}).*--seed 3 "):
        await World(tmp_path / "casino.db", 3).run(20_000)
