"""The recipes that every table game has."""

from collections.abc import Iterator

from benchmarks.sweep.recipe import Recipe, Situation, Step
from benchmarks.sweep.size import ADMIN, FIRST_PLAYER
from benchmarks.sweep.stage import Stage
from benchmarks.sweep.steps.discord import Complete, Press, PressOnCard, PressRoute, Slash, Submit
from benchmarks.sweep.steps.people import By, Everyone, OnAnotherServer, by
from benchmarks.sweep.steps.web import Felt, OpenFelt
from loopback.payloads import components_in

_CROWD = range(FIRST_PLAYER, FIRST_PLAYER + 30)


def with_felts(game: str, situation: Situation) -> Situation:
    """Return the same situation, with every player's felt open."""
    steps = *situation.steps, Everyone(OpenFelt(game))
    return Situation(*steps, lasts=situation.lasts, stacked=situation.stacked)


def forms_of(game: str, verb: str) -> tuple[Step, Step, Step]:
    """Return a move as a command, as a button, and from the felt."""
    return Slash(f"{game} {verb}"), PressOnCard(game, verb), Felt("move", game, verb=verb)


def seat_recipes(game: str, table: Situation, bet: Step, spot: str) -> Iterator[Recipe]:
    """What one player does at a full table, whose felts are open. `spot` names a bet."""
    leave = Slash(f"{game} leave")
    yield Recipe(OpenFelt(game, again=True), given=table, case=game, grows=True)
    yield Recipe(bet, given=table, lingers=True)
    for undo in forms_of(game, "undo"):
        yield Recipe(bet, undo, given=table)
    for step in forms_of(game, "leave"):
        yield Recipe(step, given=table)
    yield Recipe(leave, Slash(f"{game} join"), given=table)
    for verb in ("join", "join-wallet", "stay"):
        yield Recipe(leave, PressRoute(f"{game}:{verb}"), given=table)
        yield Recipe(leave, Felt("move", game, verb=verb), given=table)
    for steps in (
        [Felt("ping", game)],
        [Felt("drop", game, bet=spot, chip=5)],
        [PressOnCard(game, "bet", spot)],
        [Slash(f"{game} rules")],
        [Slash(f"{game} felt")],
        [Press(f"{game} felt")],
        [Slash(f"{game} felt"), Press(f"{game} activity")],
        [Press(f"{game} page more")],
        [Press(f"{game} page chip")],
        [Press(f"{game} page chip"), Press(f"{game} size", pick="5")],
        [PressOnCard(game, "other")],
        [PressOnCard(game, "other"), Submit(f"{game} form", amount="5", on=spot)],
    ):
        yield Recipe(*steps, given=table)
    yield Recipe(PressRoute(f"{game}:players:0"), given=table)
    yield Recipe(Slash(f"{game} table"), given=table, grows=True)


def result_recipes(game: str, played: Situation) -> Iterator[Recipe]:
    """Looking back at a full table's round, and at its game once that is over."""
    yield Recipe(Press(f"{game} mine"), given=played)
    yield Recipe(Press(f"{game} results"), given=played, grows=True)
    yield Recipe(Slash("verify"), given=played, case=game, grows=True)
    yield Recipe(By(lambda _: _CROWD, Slash("verify")), given=played, case=f"{game}, 30 at once", grows=True)
    yield Recipe(PressRoute(f"{game}:verify"), given=played, grows=True)
    yield Recipe(OpenFelt(game), Felt("verify", game), given=played, grows=True)
    yield Recipe(OpenFelt(game), Felt("receipts", game), given=played)
    close = by(ADMIN, Slash("casino close"))
    yield Recipe(close, Press(f"{game} standings"), given=played, spoils=True, grows=True)


def odds_recipes(game: str, **on: str) -> Iterator[Recipe]:
    yield Recipe(Slash(f"{game} odds"), sized=False)
    yield Recipe(OnAnotherServer(Slash(f"{game} simulate", **on)), sized=False)
    if on:
        yield from (Recipe(Complete(f"{game} {command}", "on")) for command in ("odds", "simulate"))


def _first_option(stage: Stage) -> str:
    menu = next(
        control for control in components_in(stage.latest[stage.player].reply or {}) if "options" in control
    )
    return str(menu["options"][0]["value"])


def many_bets_recipes(game: str, table: Situation, on: str) -> Iterator[Recipe]:
    """Saved bets at a full table, whose felts are open, and trying a system."""
    save, page = Slash(f"{game} save", name="lucky"), PressOnCard(game, "saved")
    for steps in (
        [save],
        [save, Slash("bet", what="lucky")],
        [save, page],
        [save, page, Press(f"{game} make-saved", pick=_first_option)],
        [save, page, Press(f"{game} delete-saved", pick=_first_option)],
        [Felt("saved", game, verb="save", name="lucky")],
    ):
        yield Recipe(*steps, given=table, case=f"{game}, saved bets")
    system = Slash(f"{game} system", name="martingale", on=on)
    yield Recipe(OnAnotherServer(system), sized=False)
    yield Recipe(OnAnotherServer(PressRoute(f"{game}-system:0:10:1000:2000:200:{on}")), sized=False)
    yield Recipe(Complete(f"{game} system", "on"))
