"""Roulette and craps, played in a made-up language, leave no word in English."""

import random
import re
from contextlib import suppress

import pytest

from bot.core.actions import Join, PlaceBets
from bot.core.events import Played
from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.games.craps.felt import CrapsFelt
from bot.games.craps.rules.game import CRAPS
from bot.games.roulette.felt import RouletteFelt
from bot.games.roulette.rules.game import ROULETTE
from bot.language import bet_label, game_label, speaking
from bot.service.commands import Play
from bot.text.formatting import ChipName
from tests.support.made_up import left_in_english, made_up_language
from tests.support.stores import on_sqlite

FELTS = {"craps": CrapsFelt(), "roulette": RouletteFelt()}
RULE_SETS = [(game.name, rules) for game in (CRAPS, ROULETTE) for rules in game.rule_sets]
FRENCH = ("Rouge", "Noir", "pair", "impair", "et", "manque", "passe")


@pytest.fixture(autouse=True)
def _in_the_made_up_language():
    with speaking(made_up_language()):
        yield


@pytest.mark.parametrize(("game", "rules"), RULE_SETS)
def test_every_bet_has_a_label_and_the_felt_prints_no_english(game, rules):
    model = FELTS[game].words.game.model(GuildSettings(), rules)
    layout = FELTS[game].layout(model.rules)
    keys = [*layout.bets, *model.rules.USUAL_PAYOUTS, *(choice.name for choice in model.catalogue())]
    said = [game_label(game), *map(bet_label, keys), layout.about]
    said += [*layout.moves.values(), *layout.changes.values(), *(bet.terms for bet in layout.bets.values())]
    for board in (*layout.tall, *layout.wide):
        said += [board.name, *(spot.hint for spot in board.spots)]
        said += [f"{area.label} {area.caption}" for area in board.areas]
    said += FELTS[game].words.round_lines(model.rules)
    assert left_in_english("\n".join(said)) == []


@on_sqlite
@pytest.mark.parametrize(
    ("game", "rules", "move"), [("craps", "standard", "roll"), ("roulette", "prison", "spin")]
)
async def test_a_table_says_no_english(host, game, rules, move):
    felt, chance, said, results = FELTS[game], random.Random(1), [], 0
    words = felt.words
    view = await host.services.tables.play(host.request(), Play(game, Join(rules=rules)))
    card = words.rules(view, ChipName())
    said += [words.greeting(view), card.title, card.description, card.footer or ""]
    said += [text for section in card.sections for text in section]
    said += words.form_menus(view.offers)
    for _ in range(40):
        with suppress(Refusal):
            bet = PlaceBets("6", chance.choice(view.offers[:40]).name)
            view = await host.services.tables.play(host.request(), Play(game, bet))
            said += words_at(felt, view)
            view = await host.services.tables.play(host.request(), Play(game, words.game.moves[move]))
            [played] = [event for event in view.events if isinstance(event, Played)]
            picture = words.result_picture(played, view)
            said += [words.headline(played, view), words.brief(played), picture.alt, *words_at(felt, view)]
            results += 1
    assert results >= 15
    names = [word for player in view.players.values() for word in re.findall("[A-Za-z]+", player.name)]
    assert left_in_english("\n".join(said), [*names, *FRENCH]) == []


def words_at(felt, view):
    words, seat = felt.words, view.own_seat
    keys = [*words.menu(view.offers), *(key for row in words.keypad(view.table, view.moves) for key in row)]
    for name in ("numbers", "hops", "groups", "0–12", "6"):
        if page := words.page(view, name):
            yield page.title
            keys += [*page.menu, *(key for row in page.keys for key in row)]
    yield from (key.label for key in keys)
    yield from (words.tell(event, view) or "" for event in view.events)
    yield from (felt.stack(wager, view.table).note for wager in seat.wagers)
    yield from (*words.status(view), felt.status(view), words.coach(view, seat))
    yield words.table_picture(view).alt
