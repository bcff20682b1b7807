"""A result's proof, in words."""

from collections.abc import Sequence

import discord

from bot.service.chronicle import Proof
from bot.service.fairness import hash_of, limit_for
from bot.store.records import Round
from bot.ui.notes import GREEN, SLATE, Note, Picture
from bot.ui.text import moment

_LONGEST_SHOWN = 1_500


def standing_of(played: Round) -> str:
    if played.queued:
        return "queued in the practice room, not drawn"
    return "provably fair" if played.inputs else "unproven: nobody acted after its hash was shown"


def footer(rounds: Sequence[Round], next_hash: str) -> str:
    """For a result's message: its number and standing, and the promise of the next."""
    lines = []
    if rounds:
        numbers = f"#{rounds[0].number}" + (f" to #{rounds[-1].number}" if len(rounds) > 1 else "")
        weakest = min(rounds, key=lambda played: (not played.queued, bool(played.inputs)))
        lines.append(f"Result {numbers}, {standing_of(weakest)}. /verify shows its seed.")
    return "\n".join([*lines, *([f"Next hash: {next_hash}"] if next_hash else [])])


def proof(found: Proof) -> Note:
    played, last = found.played, found.attempts[-1]
    long = len(played.inputs) > _LONGEST_SHOWN
    inputs = "in the attached file" if long else f"`{played.inputs}`" if played.inputs else "none"
    remainder = last.value % found.outcomes
    lines = [
        f"The {played.game} result **{played.result}** came {moment(played.at)}. "
        f"It is **{standing_of(played)}**.",
        f"1. The seed was `{played.seed}`",
        f"2. Its SHA-256 is `{hash_of(played.seed)}`. "
        f"Compare that with the hash that the table showed before.",
        f"3. The interactions accepted since that hash: {inputs}",
        f"4. The HMAC-SHA256, keyed with the seed, "
        f"of those and `:{played.draw}:{len(found.attempts) - 1}` is `{last.digest}`",
        f"5. Its first 8 hex digits make {last.value:,}, "
        f"which is below the limit of {limit_for(found.outcomes):,}.",
        f"6. Divided by {found.outcomes}, that leaves {remainder}, which stands for **{found.result}**.",
    ]
    if played.game == "craps":
        lines.append(f"The dice are 1 more than the quotient and the remainder of {remainder} ÷ 6.")
    lines.append(f"For the recipe in the docs, `draw` is {played.draw} and `outcomes` is {found.outcomes}.")
    if played.queued:
        lines.append("A script chose this result, so the seed's was not used.")
    else:
        lines.append(
            "✅ That matches." if found.result == played.result else "❌ That does NOT match the record."
        )
    colour = GREEN if played.inputs and not played.queued else SLATE
    embed = discord.Embed(title=f"Result #{played.number}", description="\n".join(lines), colour=colour)
    files = (Picture("interactions.txt", played.inputs.encode(), "The interactions' IDs."),) if long else ()
    return Note("", (embed,), pictures=files, private=True)
