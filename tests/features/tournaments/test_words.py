from dataclasses import replace

from bot.features.tournaments.commands import ShowTournament, ShowWinners, StartTournament
from bot.features.tournaments.events import Milestone, TournamentChanged
from bot.features.tournaments.words import card, messages
from bot.features.tournaments.words.table import TournamentWords, last_round_warning
from bot.games.roulette.words import RouletteWords
from bot.language import speaking
from bot.text.formatting import ChipName
from tests.features.tournaments.test_service import RED, ROULETTE, sign_up, spin
from tests.support.made_up import left_in_english, made_up_language
from tests.support.requests import do

WORDS, CHIPS = RouletteWords(), ChipName()


def texts_of(message):
    yield message.text
    for one in message.cards:
        yield from (one.title, one.description, one.footer, *(part for pair in one.sections for part in pair))
    yield from (button.label for row in message.rows for button in row)


async def test_every_word_of_a_tournament_goes_through_the_catalogue(host):
    await sign_up(host, rounds="2", prize="5000")
    planned = await do(host, ShowTournament())
    await do(host, StartTournament())
    begun, new_table = await do(host, ShowTournament()), await host.casino.table(ROULETTE)
    await spin(host, RED, {1: 10})
    running, table = await do(host, ShowTournament()), await host.casino.table(ROULETTE)
    await spin(host, RED, {1: 10, 2: 5})
    over, winners = await do(host, ShowTournament()), await do(host, ShowWinners())

    with speaking(made_up_language()):
        said = [
            *(card.card(view, WORDS) for view in (planned, begun, running, over)),
            *(
                messages.announcement(over, WORDS, TournamentChanged(over.tournament, one))
                for one in Milestone
                if one != Milestone.CHANNEL_GONE
            ),
            card.standings(running, WORDS, user_id=2),
            card.winners(winners, CHIPS),
            messages.joined(planned, CHIPS),
            messages.left(planned, CHIPS),
            last_round_warning(replace(table, rounds=(None,)), WORDS),
        ]
        podium = messages.podium(over, WORDS)
        title, steps = podium.draw.args
        texts = [
            *(text for message in said for text in texts_of(message)),
            *(line for view in (new_table, table) for line in TournamentWords().card_lines(view, "spin")),
            *(words for step in steps for words in (step.stack, step.prize, step.stand_in)),
            title,
            podium.alt,
        ]
    names = {word for player in over.players.values() for word in left_in_english(player.name)}
    assert left_in_english("\n".join(filter(None, texts)), allowed=names) == []


async def test_the_podium_translates_an_erased_players_name(host):
    await sign_up(host, rounds="1")
    await do(host, StartTournament())
    await spin(host, RED, {1: 10, 2: 5})
    over = await do(host, ShowTournament())
    erased = {account: one._replace(name=f"former player {account}") for account, one in over.players.items()}

    with speaking(made_up_language()):
        podium = messages.podium(replace(over, players=erased), WORDS)
    _, steps = podium.draw.args
    assert steps
    assert left_in_english(" ".join([podium.alt, *(step.name for step in steps)])) == []


async def test_a_stack_of_one_chip_is_in_the_singular(host):
    await sign_up(host, stack="1")
    said = texts_of(card.card(await do(host, ShowTournament()), WORDS))
    assert any("a stack of **1** tournament chip each" in text for text in filter(None, said))
