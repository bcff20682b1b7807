"""Turning what a page asks into a request to the casino, and its outcome into an answer."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.actions import Command, PlaceBets
from bot.core.parsing.amounts import Chip
from bot.core.refusal import Refusal
from bot.service.casino import Casino
from bot.service.commands import Play, Verify
from bot.service.requests import CasinoCommand, Outcome, R, Refused, Request
from bot.service.views import StepId, TableView
from bot.store.records import Session
from bot.text.felt import as_text
from bot.text.message import Message
from bot.text.refusals import Phrasebook
from bot.text.table.game_words import chips_at
from bot.text.table.slip import with_way_back
from bot.web.felt.game import GameFelt
from bot.web.felt.messages import layout_of, proof_shown
from bot.web.felt.protocol import Check, Drop, Press, ProofShown, RefusalShown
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
    "already_rebet": "felt_already_rebet",
    "contest_just_ended": "felt_contest_just_ended",
}
"""The felt's own refusal in place of each one whose sentence is about Discord, or what to type there."""


def public_id(session: Session) -> str:
    """Return the start of the IDs of a session's requests. Everyone can see those in a proof."""
    return f"felt-{session.id[:16]}"


class Requests:
    def __init__(self, casino: Casino, felts: Mapping[str, GameFelt], phrasebook: Phrasebook) -> None:
        self._casino, self._felts, self._phrasebook = casino, felts, phrasebook

    async def answer(
        self, viewer: Viewer, asked: Drop | Press | Check, view: TableView, now: float
    ) -> RefusalShown | ProofShown | None:
        """Carry out a request. An accepted move gets no answer, as the change that it causes names it."""
        try:
            if isinstance(asked, Check):
                return await self._prove(viewer, asked, view, now)
            outcome = await self._submit(viewer, asked.nonce, self._play(asked, view))
        except Refusal as refusal:
            outcome = Refused.of(refusal)
        return self._refusal(outcome, asked.nonce, view, now) if isinstance(outcome, Refused) else None

    async def _prove(
        self, viewer: Viewer, asked: Check, view: TableView, now: float
    ) -> RefusalShown | ProofShown:
        found = await self._submit(viewer, asked.nonce, Verify(str(asked.round) if asked.round else None))
        if isinstance(found, Refused):
            return self._refusal(found, asked.nonce, view, now)
        # With no number, Verify finds the channel's latest result, which may be another game's.
        if found.value.played.game != view.key.game:
            raise Refusal("felt_other_result")
        return proof_shown(found.value, self._felts[view.key.game].words, asked.nonce, now)

    def _refusal(self, refused: Refused, nonce: str, view: TableView, now: float) -> RefusalShown:
        worded = replace(refused, code=_ON_THE_FELT.get(refused.code, refused.code))
        if means := _ON_THE_FELT.get(refused.facts.get("means", "")):
            worded = replace(worded, facts={**refused.facts, "means": means})
        message = Message(self._phrasebook.say(worded, chips_at(view), refused.view))
        if refused.view:
            message = with_way_back(message, refused.code, refused.view)
        return RefusalShown(nonce=nonce, code=refused.code, text=as_text(message.text, now))

    async def _submit(self, viewer: Viewer, nonce: str, command: CasinoCommand[R]) -> Outcome[R]:
        request_id = f"{public_id(viewer.session)}.{nonce}"
        return await self._casino.submit(Request(request_id, *viewer.visit, command))

    def _play(self, asked: Drop | Press, view: TableView) -> Play:
        step, stake = StepId(*asked.step), asked.stake if isinstance(asked, Press) else None
        play = Play(view.key.game, self._command(asked, view), shared=True, stake=stake)
        # Chips dropped on an empty felt go to the table that the first of them opens, until its first result.
        return replace(play, step=step) if step.table_id else replace(play, since_round=step.step)

    def _command(self, asked: Drop | Press, view: TableView) -> Command:
        felt = self._felts[view.key.game]
        bets, changes = layout_of(felt, view.table.rules).layout.bets, felt.words.changes
        match asked:
            case Drop(bet=bet, chip=chip) if bet in bets:
                return PlaceBets(Chip(chip * bets[bet].chips), bet)
            case Press(verb=verb, bet=None) if verb in view.game.moves:
                return view.game.moves[verb]
            case Press(verb=verb, bet=str(bet)) if verb in changes and bet in bets:
                return changes[verb](bet)
        raise Refusal("unknown_move", game=view.key.game)
