import pytest

from bot.features.api.commands import MakeApiKey
from bot.features.api.words import new_key, offer_key
from bot.language import speaking
from bot.text.formatting import ChipName
from tests.support.made_up import left_in_english, made_up_language


@pytest.mark.parametrize("web_url", ["", "https://casino.example.com"])
async def test_a_new_key_goes_through_the_catalogue(host, web_url):
    made = (await host.submit(MakeApiKey(), user=9)).value
    with speaking(made_up_language()):
        shown = [new_key(made, ChipName(), web_url).text, offer_key().text, *offer_key().answers]
    assert left_in_english(" ".join(shown), allowed=["user"]) == []
