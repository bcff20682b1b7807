from tests.support.scripted import scripted


async def test_odds_for_one_bet_and_for_all():
    async with scripted() as play:
        text = (await play("ann: /craps odds on:pass")).text
        assert all(figure in text for figure in ("49.29%", "244/495", "1:1", "1.41%", "7/495"))
        text = (await play("ann: /craps odds")).text
        assert (
            text.index("1.36%") < text.index("1.41%") < text.index("20.76%") < text.index("made before a 7")
        )
        assert "5.26%" in (await play("ann: /roulette join rules:american", "ann: /roulette odds")).text
        assert "1/74" in (await play.mention("ann", "roulette odds red french")).embeds[0].fields[0].value


async def test_a_simulation_posts_both_figures_and_a_chart_with_alt_text():
    async with scripted() as play:
        message = await play.mention("ann", "craps simulate place 6 10k")
        text, [chart] = message.embeds[0].description, message.attachments
        assert all(
            words in text for words in ("10,000 rounds: observed", "exact **1.52%**", "seven-out", "3.376")
        )
        assert "-1.52%" in chart.description
        assert (await play("bob: /roulette simulate on:red")).refused
