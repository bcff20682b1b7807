"""Each game's pictures, and what blackjack and slots say, in the made-up language."""

import pickle
from functools import partial

import pytest
from matplotlib.text import Text

from bot.core.settings import GuildSettings
from bot.discord_ui.table.painter import Painter
from bot.games.blackjack.felt import BlackjackFelt
from bot.games.blackjack.felt.hands import dealers_hand
from bot.games.blackjack.pictures import felt
from bot.games.blackjack.rules.cards import DECK
from bot.games.blackjack.rules.game import BLACKJACK
from bot.language import ENGLISH, current, in_this_language, speaking
from bot.odds.simulator import simulate
from bot.render.canvas import Canvas
from bot.render.chips import short_stake
from bot.render.results import simulation_chart
from tests.support.made_up import left_in_english, made_up_language
from tests.test_every_word import touring

STORIES = {
    "roulette": "ann: /roulette bet amount:1500 on:red; next 1; ann: /roulette spin",
    "craps": "ann: /craps bet amount:1500 on:pass; next 2 4; ann: /craps roll; next 3 4; ann: /craps roll",
    "slots": "ann: /slots machine; next reels bar bar bar; ann: /slots spin amount:1000; ann: /verify; "
    "next reels bar bell plum; ann: /slots spin amount:1000",
    "blackjack": "ann: /blackjack join; ann: /blackjack bet amount:1500; next cards 8 A 8 6 A 6 K; "
    "ann: /blackjack deal; ann: /blackjack hint; ann: /blackjack insure; ann: /blackjack split; "
    "ann: /blackjack hint; ann: /blackjack stand; ann: /blackjack hit; ann: /verify; ann: /history; "
    "next cards A 9 K 7; ann: /blackjack deal amount:1000; ann: /verify; "
    "next cards 5 6 6 K 9 K; ann: /blackjack deal amount:10; ann: /blackjack double",
}
ARTWORK = ("BAR", "CROUPIER")
"""A symbol on a reel and the maker's name are the same in every language."""


def as_a_worker(job):
    with speaking(ENGLISH):
        return pickle.loads(pickle.dumps(job))()


@pytest.mark.parametrize("game", STORIES)
async def test_no_word_in_a_game_or_its_pictures_goes_round_the_catalogue(game, monkeypatch):
    jobs, written = [], []

    class Recorder:
        def submit(self, job, _priority):
            jobs.append(job)
            raise TimeoutError

        def close(self):
            pass

    monkeypatch.setattr(Painter, "_worker", property(lambda _: Recorder(), lambda *_: None), raising=False)
    async with touring() as tour:
        await tour.play("admin: /casino settings max_bet:5000 starting_chips:20000")
        for line in STORIES[game].split("; "):
            await tour.play(line)
        assert tour.english() == {}

    def write(canvas, at, text, *style, original=Canvas.text, **options):
        written.append(text)
        original(canvas, at, text, *style, **options)

    monkeypatch.setattr(Canvas, "text", write)
    monkeypatch.setattr(felt, "_write_on_ribbon", lambda _canvas, text: written.append(text))
    for job in jobs:
        as_a_worker(job)
    assert any(not text.isascii() for text in written)
    assert left_in_english("\n".join(written), ARTWORK) == []


def test_a_worker_is_sent_the_same_language_each_time():
    with speaking(made_up_language()):
        assert as_a_worker(in_this_language(current)) is made_up_language()


def test_a_chip_is_labelled_in_the_language():
    with speaking(made_up_language()):
        assert short_stake(1_500) == "1.5\N{CYRILLIC CAPITAL LETTER KA}"


def test_a_chart_has_no_english(monkeypatch):
    model, written = BLACKJACK.model(GuildSettings()), []
    run = simulate(model, model.parse("insurance"), 2_000, seed=1)
    monkeypatch.setattr(Text, "draw", lambda text, _renderer: written.append(text.get_text()))
    with speaking(made_up_language()):
        as_a_worker(in_this_language(partial(simulation_chart, run)))
    assert any(not text.isascii() for text in written)
    assert left_in_english("\n".join(written)) == []


def test_the_blackjack_felt_has_no_english():
    with speaking(made_up_language()):
        layout = BlackjackFelt().layout(BLACKJACK.model(GuildSettings()).rules)
        said = [layout.about, *layout.moves.values(), *(bet.terms for bet in layout.bets.values())]
        said += [reply.label for replies in layout.prompts for reply in replies]
        said += [f"{board.name} {area.label} {area.caption}" for board in layout.tall for area in board.areas]
        said += [dealers_hand(cards).count for cards in (DECK, ("A♠", "6♠"), ("A♠", "K♠"))]
        said += [card.name for card in dealers_hand(DECK).cards]
    assert left_in_english("\n".join(said)) == []
