import pytest

from bot.installed import GAMES


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_game_is_listed_under_its_own_name(game):
    assert game.words.game.name == game.name
