"""Turning what a page asks into a request to the casino, and its outcome into an answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.actions import Command, PlaceBets, PlaceSaved
from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal
from bot.service.casino import Casino
from bot.service.commands import DeleteSavedBets, Play, SaveBets, ShowSavedBets, ShowTable, Verify
from bot.service.requests import CasinoCommand, R, Refused, Request, TableRefusal
from bot.service.views import StepId, TableView
from bot.store.records import Session
from bot.text.felt import as_text, without_commands
from bot.text.refusals import Phrasebook
from bot.text.table.game_words import chips_at
from bot.text.table.saved_bets import bets_in, saving_note
from bot.web.felt.feature import FeatureFelt
from bot.web.felt.game import GameFelt
from bot.web.felt.live_table import LiveTable
from bot.web.felt.messages import layout_of, proof_shown
from bot.web.felt.protocol import (
    Answer,
    Answered,
    Check,
    Drop,
    Keep,
    Look,
    Press,
    ProofShown,
    ReceiptsShown,
    RefusalShown,
    SavedList,
    SavedShown,
)
from bot.web.felt.viewer import Viewer

_ON_THE_FELT = {
    "table_moved_on": "felt_too_late",
    "game_ended": "felt_too_late",
    "no_such_result": "felt_no_result",
    "repeated": "felt_unsure",
    "flooding": "too_fast",
    "too_few_chips": "felt_too_few_chips",
    "over_maximum": "felt_over_maximum",
    "over_maximum_in_all": "felt_over_maximum_in_all",
    "buy_in_spent": "felt_buy_in_spent",
    "in_buy_in": "felt_in_buy_in",
    "contest_just_ended": "felt_contest_just_ended",
}
"""The felt's own refusal in place of each one whose sentence is about Discord, or what to type there."""


def public_id(session: Session) -> str:
    """Return the start of the IDs of a session's requests. Everyone can see those in a proof."""
    return f"felt-{session.id[:16]}"


class Requests:
    def __init__(
        self,
        casino: Casino,
        felts: Mapping[str, GameFelt],
        features: Sequence[FeatureFelt],
        phrasebook: Phrasebook,
    ) -> None:
        self._casino, self._felts, self._phrasebook = casino, felts, phrasebook
        self._feature_moves = {verb: move for feature in features for verb, move in feature.moves.items()}

    async def answer(
        self, viewer: Viewer, asked: Drop | Press | Check | Look | Keep, table: LiveTable, now: float
    ) -> Answered | None:
        """Carry out a request. A move at the table gets no answer, as the change that it causes names it."""
        view, nonce = table.view, asked.nonce
        assert view is not None
        try:
            match asked:
                case Check():
                    return await self._prove(viewer, nonce, asked.round or table.latest_round, now)
                case Look(type="receipts"):
                    kept = table.receipts.shown(viewer.player.account)
                    return ReceiptsShown(nonce=nonce, receipts=kept or [*filter(None, [viewer.receipt])])
                case Look():
                    return await self._hint(viewer, nonce, now)
                case Keep(verb="list" | "save" | "delete"):
                    return await self._saved(viewer, asked, now)
                case Press(verb=verb) if verb in self._feature_moves:
                    await self._submit(viewer, nonce, self._feature_moves[verb])
                    return Answer(nonce=nonce)
                case _:
                    await self._submit(viewer, nonce, self._play(asked, view))
                    return None
        except Refusal as refusal:
            return self._refusal(Refused.of(refusal), nonce, replace(view, actor=viewer.player.account), now)

    async def _hint(self, viewer: Viewer, nonce: str, now: float) -> Answer:
        game = viewer.key.game
        hint = self._felts[game].hint(await self._submit(viewer, nonce, ShowTable(game)))
        return Answer(
            nonce=nonce, lines=[as_text(line.removeprefix("- "), now) for line in hint.splitlines()]
        )

    async def _saved(self, viewer: Viewer, asked: Keep, now: float) -> SavedList:
        game, nonce, note = viewer.key.game, asked.nonce, ""
        if asked.verb == "save":
            note = saving_note(await self._submit(viewer, nonce, SaveBets(game, asked.name)))
        # The casino carries out each ID once, so the list that follows a save needs one of its own.
        listing = DeleteSavedBets(game, asked.id) if asked.verb == "delete" else ShowSavedBets(game)
        saved = await self._submit(viewer, f"{nonce}-list", listing)
        shown = [SavedShown(id=s.id, name=s.name, bets=bets_in(s, 300), total=s.total) for s in saved]
        return SavedList(nonce=nonce, saved=shown, note=as_text(note, now))

    async def _prove(self, viewer: Viewer, nonce: str, number: int | None, now: float) -> ProofShown:
        found = await self._submit(viewer, nonce, Verify(str(number) if number else None))
        # With no number, Verify finds the channel's latest result, which may be another game's.
        if found.played.game != viewer.key.game:
            raise Refusal("felt_other_result")
        return proof_shown(found, self._felts[viewer.key.game].words, nonce, now)

    def _refusal(self, refused: Refused, nonce: str, view: TableView, now: float) -> RefusalShown:
        worded = replace(refused, code=_ON_THE_FELT.get(refused.code, refused.code))
        if means := _ON_THE_FELT.get(refused.facts.get("means", "")):
            # With nothing left of a buy-in, the way to the wallet is a button in place of the rack.
            if refused.facts["chips"] < view.table.rules.min_bet and not (
                view.own_seat and view.own_seat.wagers
            ):
                means = "felt_in_spent_buy_in"
            worded = replace(worded, facts={**refused.facts, "means": means})
        text = self._phrasebook.say(worded, chips_at(view), refused.view)
        if not worded.code.startswith("felt_"):
            text = without_commands(text)
        return RefusalShown(nonce=nonce, code=refused.code, text=as_text(text, now))

    async def _submit(self, viewer: Viewer, nonce: str, command: CasinoCommand[R]) -> R:
        """Return what the casino gives for a command, or raise its refusal."""
        request_id = f"{public_id(viewer.session)}.{nonce}"
        outcome = await self._casino.submit(Request(request_id, *viewer.visit, command))
        if isinstance(outcome, Refused):
            refusal = Refusal(outcome.code, **outcome.facts)
            raise TableRefusal(refusal, outcome.view) if outcome.view else refusal
        return outcome.value

    def _play(self, asked: Drop | Press | Keep, view: TableView) -> Play:
        step, stake = StepId(*asked.step), asked.stake if isinstance(asked, Press) else None
        play = Play(view.key.game, self._command(asked, view), shared=True, stake=stake)
        # Chips dropped on an empty felt go to the table that the first of them opens, until its first result.
        return replace(play, step=step) if step.table_id else replace(play, since_round=step.step)

    def _command(self, asked: Drop | Press | Keep, view: TableView) -> Command:
        felt = self._felts[view.key.game]
        bets, changes = layout_of(felt, view.table.rules).layout.bets, felt.words.changes
        match asked:
            case Drop(bet=bet, chip=chip) if bet in bets:
                return PlaceBets(Chip(chip * bets[bet].chips), bet)
            case Keep():
                return PlaceSaved(asked.id)
            case Press(verb=verb, bet=None) if verb in view.game.moves:
                return view.game.moves[verb]
            case Press(verb=verb, bet=str(bet)) if verb in changes and bet in bets:
                return changes[verb](bet)
        raise Refusal("unknown_move", game=view.key.game)
