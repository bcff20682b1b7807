import pytest

from bot.core.actions import PlaceBets
from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.words import preview_lines
from bot.service.commands import Play

ANN = 410000000000000111
EXPORT = [("balances.csv", f"user_id,name,balance,staked\n<@{ANN}>,Ann,700,100\n".encode())]


@pytest.mark.parametrize(("here", "wallet"), [(0, 800), (30, 770), (100, 700), (250, 700)])
async def test_exported_stakes_count_less_what_is_at_stake_here_when_the_wallet_is_set(host, here, wallet):
    sheet = read_sheet(EXPORT, 1)
    if here:
        await host.submit(Play("craps", PlaceBets(str(here), "pass")), user=ANN)
    for _ in range(2):
        await host.submit(ImportBalances(sheet), user=9)
        assert await host.chips(ANN) == (wallet, here)


def test_the_preview_counts_the_stakes():
    text = "\n".join(preview_lines(read_sheet(EXPORT, 1)))
    assert "holding 800 in all" in text
    assert "The total includes 100 that was at stake" in text
    assert "the balance is `balance` + `staked`" in text
