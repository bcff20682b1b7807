import re
from collections import Counter
from pathlib import Path

import pytest

from bot.core.actions import Join, Leave, PlaceBets
from bot.features.imports.exports import export
from bot.games.blackjack.rules.bets import MAIN_BET
from bot.games.blackjack.rules.game import BLACKJACK
from bot.games.craps.rules.table import Roll
from bot.games.roulette.rules.table import Spin
from bot.service.commands import Play
from bot.service.tables import fairness
from tests.support.refusals import refusal_of
from tests.support.scripted import scripted
from tests.support.seeds import stored_seeds

[RECIPE] = re.findall(
    r"```python\n(.*?)```",
    (Path(__file__).parents[2] / "docs" / "players" / "fairness.md").read_text(),
    re.DOTALL,
)


def test_rejection_leaves_no_bias(monkeypatch):
    # With a range of 64 in place of 2**32, the first attempts at 37 pockets can be enumerated.
    values = iter(reversed(range(64)))
    monkeypatch.setattr(fairness, "_RANGE", 64)
    monkeypatch.setattr(fairness.hmac.HMAC, "hexdigest", lambda _: f"{next(values):08x}")
    draw = fairness.fair_stream("seed", ["1"])
    assert Counter(draw(n, range(37)) for n in range(37)) == dict.fromkeys(range(37), 1)


@pytest.mark.parametrize(
    ("game", "rules", "outcomes"),
    [("roulette", "european", 37), ("roulette", "american", 38), ("craps", "standard", 36)],
)
async def test_the_recipe_as_printed_gives_the_hash_shown_before_and_the_result(
    host, capsys, game, rules, outcomes
):
    tables = host.services.tables
    view = await tables.play(host.request(), Play(game, Join(rules=rules)))
    for _ in range(40):
        shown, bet, refused, spin = view.seed_hash, host.request(), host.request(), host.request()
        await tables.play(bet, Play(game, PlaceBets("1", "red" if game == "roulette" else "field")))
        assert await refusal_of(tables.play(refused, Play(game, PlaceBets("1", "nonsense"))))
        view = await tables.play(spin, Play(game, Spin() if game == "roulette" else Roll()))
        [played] = view.rounds
        recipe = RECIPE.replace("SEED", played.seed).replace("ID,ID", f"{bet.action_id},{spin.action_id}")
        exec(recipe.replace("outcomes = 37", f"outcomes = {outcomes}"), {})
        assert capsys.readouterr().out == f"hash: {shown}\nresult: {played.result}\n"
        assert (await host.services.past_rounds.proof(host.request(), None)).draws[0].label == played.result


async def test_the_recipe_as_printed_gives_every_card_of_a_round(host, capsys):
    await host.submit(Play("blackjack", Join()))
    for _ in range(10):
        view = (await host.submit(Play("blackjack", PlaceBets("2", MAIN_BET)))).value
        shown = view.seed_hash
        while not view.rounds:
            verb = next(verb for verb in ("deal", "decline", "hit") if verb in view.moves)
            view = (await host.submit(Play("blackjack", BLACKJACK.moves[verb]))).value
        [played] = view.rounds
        assert len(played.draws) >= 4
        for drawn in played.draws:
            inputs = ",".join(played.inputs.split(",")[: drawn.inputs])
            recipe = RECIPE.replace("SEED", played.seed).replace('"ID,ID", 0', f'"{inputs}", {drawn.number}')
            exec(recipe.replace("outcomes = 37", "outcomes = 52"), {})
            assert capsys.readouterr().out == f"hash: {shown}\nresult: {drawn.label}\n"


async def test_each_result_of_a_play_out_can_be_checked(host):
    tables = host.services.tables
    await tables.play(host.request(), Play("craps", PlaceBets("1", "fire")))
    while not (await tables.play(host.request(), Play("craps", Roll()))).table.point:
        pass
    for played in (await tables.play(host.request(), Play("craps", Leave()))).rounds:
        assert (await host.services.past_rounds.proof(host.request(), played.number)).draws[
            0
        ].label == played.result


async def test_a_seed_outlives_a_restart_and_is_in_no_message_log_or_export_before_its_result(caplog):
    async with scripted() as play:
        opening = await play("ann: /roulette bet amount:10 on:red", "ann: press More")
        [seed] = stored_seeds(play.room.database)
        assert fairness.hash_of(seed) in opening.text
        await play(
            "restart",
            "ann: /roulette table",
            "admin: /casino audit",
            "ann: /privacy",
            "ann: press Export my data",
        )
        assert (await play("ann: /verify round:1")).refused
        ledger = [piece async for piece in export(play.room.database, play.room.server.guild.id, ledger=True)]
        data = await play.messages("ann")[-2].attachments[0].read()
        assert seed not in f"{play.room.env.backend.transcript}{caplog.text}{ledger}{data}"
        assert "provably fair" in (await play("ann: press Spin")).text
        text = (await play("bob: /verify")).text
        assert (seed in text, "That matches" in text) == (True, True)


async def test_unproven_and_queued_results_are_marked():
    async with scripted() as play:
        assert "unproven" in (await play("ann: /roulette bet amount:1 on:red", "wait 60")).text
        assert "queued" in (await play("ann: press Red", "next 5", "ann: press Spin")).text
        assert "unproven" in (await play("ann: /verify round:1")).text
        assert "A script chose" in (await play("ann: /verify round:#2")).text
