import pytest

from bot.core.parsing.amounts import parse_amount
from bot.core.parsing.chip_names import chip_names, in_chips
from bot.core.settings import GuildSettings

GEM = "<:Gem:410000000000000111>"


@pytest.mark.parametrize(
    ("plural", "singular", "typed", "amount"),
    [
        ("V-Bucks", "", "50 V-Bucks", 50),
        ("V-Bucks", "", "1.5k vbucks", 1500),
        ("V-Bucks", "", "a v-buck", 1),
        ("geese", "goose", "1 goose", 1),
        ("gold coins", "", "1,000 Gold Coins", 1000),
        ("$", "", "50 $", 50),
        ("€", "", "€50", 50),
        ("💎", "", "50💎", 50),
        (GEM, "", f"50 {GEM}", 50),
        (GEM, "", f"{GEM} 50", 50),
        (GEM, "", "50 :gem:", 50),
        ("quarters", "", "4 quarters", 4),
        ("K", "", "5k", 5000),
        ("fives", "", "twenty five", 25),
    ],
)
def test_an_amount_with_the_servers_name_for_its_chips(plural, singular, typed, amount):
    names = chip_names(GuildSettings(chip_name=plural, chip_singular=singular))
    assert parse_amount(in_chips(typed, names)) == amount
