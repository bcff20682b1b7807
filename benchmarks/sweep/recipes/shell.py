"""The `croupier` command."""

from benchmarks.sweep.recipe import Recipe
from benchmarks.sweep.recipes.values import balances
from benchmarks.sweep.stage import FIRST_DATABASE
from benchmarks.sweep.steps.shell import Migrate, Shell, StartBot
from bot.installed import GAMES

_SCRIPT = "alice: /roulette bet amount:25 on:red\nalice: /roulette spin\n"

RECIPES = (
    *(
        Recipe(step, sized=False)
        for step in (
            Shell("--help"),
            *(Shell(f"odds {game.name}") for game in GAMES),
            Shell("simulate", "roulette red"),
            Shell("system", "roulette red --system martingale"),
            Shell("play", "--script {file}", file=lambda _: _SCRIPT),
        )
    ),
    *(
        Recipe(step, grows=True)
        for step in (
            Shell("audit"),
            Shell("doctor"),
            Shell("export", "--guild {guild}"),
            Shell("export --ledger", "--guild {guild}"),
            Shell("import", "{file} --guild {guild} --apply", file=balances, on_copy=True),
            Shell("backup", "{new}", on_copy=True),
            Shell("restore", FIRST_DATABASE, on_copy=True),
            Shell("after-restore", on_copy=True),
            Migrate(),
            StartBot(),
        )
    ),
)
