"""The craps rules card. Its figures come from the payouts that the table pays by."""

import discord

from bot.core.chips import ratio
from bot.games.craps.rules import CrapsRules, pair
from bot.ui.notes import GREEN


def craps_rules(rules: CrapsRules) -> discord.Embed:
    def pays(payout: str) -> str:
        return f"**{ratio(rules.pays(payout))}**"

    def by_number(payout: str) -> str:
        pairs = dict.fromkeys(pair(number) for number in rules.points)
        return ", ".join(f"{pays(f'{payout} {numbers}')} on {numbers}" for numbers in pairs)

    dont = "don't"
    sections = {
        "On the come-out": [
            f"`pass` {pays('pass')}: wins on a natural or the point made. A point locks it.",
            f"`don't pass` (`dp`) {pays(f'{dont} pass')}: the opposite, but a 12 only returns the stake.",
        ],
        "Once there is a point": [
            f"`come` {pays('come')} and `don't come` (`dc`) {pays(f'{dont} come')}: "
            "the same, with a number of their own.",
            f"`odds`, `come odds 6`: {by_number('odds')}. Up to 3, 4 and 5 times the flat bet.",
            f"`don't pass odds`, `don't come odds 6`: {by_number(f'{dont} odds')}. Up to 6 times.",
        ],
        "At any time": [
            f"`place 6`, or just `6`: that number before a 7. {by_number('place')}. It stays up after a win.",
            f"`field` {pays('field')}: the next throw is 2, 3, 4, 9, 10, 11 or 12. "
            f"A 2 pays {pays('field 2')}, a 12 {pays('field 12')}.",
        ],
    }
    embed = discord.Embed(
        title=f"Craps: {rules.name} rules",
        description=f"{rules.rule_set.about} The shooter then throws until it repeats, or a 7 comes.\n"
        f"Bet {rules.min_bet:,} to {rules.max_bet:,} on a spot. Commas make several bets at once: "
        "`/craps bet amount:12 on:6, 8`. Winnings round down. "
        "Place bets and come odds are off on a come-out.",
        colour=GREEN,
    )
    for name, lines in sections.items():
        embed.add_field(name=name, value="\n".join(lines), inline=False)
    return embed
