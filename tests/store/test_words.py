"""The few words of the store's that players and admins read can be translated."""

from bot.language import speaking
from bot.store.maintenance.audit import audit
from bot.store.records import FORMER_PLAYER
from bot.text.formatting import short_name
from tests.support.books import query
from tests.support.made_up import left_in_english, made_up_language
from tests.support.released import write_released_database


async def test_an_audits_faults_are_translated(tmp_path):
    file = tmp_path / "casino.db"
    write_released_database(file)
    query(file, "UPDATE transfers SET amount = amount + 1000")
    query(file, "UPDATE open_tables SET state = 'damaged' WHERE game = 'craps'")
    with speaking(made_up_language()):
        [found] = await audit(file)
    assert len(found.faults) > 5
    assert left_in_english(" ".join(found.faults)) == []


def test_an_erased_players_name_is_translated():
    name = f"{FORMER_PLAYER}7"
    assert short_name(name) == "**former player 7**"
    with speaking(made_up_language()):
        assert left_in_english(short_name(name)) == []
