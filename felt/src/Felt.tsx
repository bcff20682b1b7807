// The whole table.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { BoardView } from "./board/BoardView";
import { _, inShort, signed } from "./language";
import { Bulletin } from "./panels/Bulletin";
import { Moves, Rack } from "./panels/Controls";
import { Fairness } from "./panels/Fairness";
import { Header, PracticeBar } from "./panels/Header";
import { Hint } from "./panels/Hint";
import { Icon } from "./panels/Icon";
import { Menu } from "./panels/Menu";
import { People } from "./panels/People";
import { Prompt, promptOf } from "./panels/Prompt";
import { LatestReceipt, Receipts } from "./panels/Receipts";
import { SavedBets } from "./panels/SavedBets";
import { Sheet } from "./panels/Sheet";
import { ContestBar, Standings } from "./panels/Standings";
import { Status } from "./panels/Status";
import { TooLate } from "./panels/TooLate";
import { useSteady } from "./panels/useSteady";
import { WayBack } from "./panels/WayBack";
import type { Board } from "./protocol";
import { STAGES } from "./stages";
import type { Client } from "./table/client";
import { isAnimated } from "./table/preferences";
import { netOf, type Ready } from "./table/state";
import { useChip } from "./table/useChip";

const NOTICE_MS = 6000;
/** styles/page.css uses the first three of these media queries too. */
const LANDSCAPE = matchMedia("(orientation: landscape)");
const LOW = matchMedia("(max-height: 559px)");
const SHORT = matchMedia("(max-height: 759px)");
const TINY = matchMedia("(max-height: 599px)");

interface Props {
  state: Ready;
  client: Client;
  onGame: (game: string) => void;
}

export function Felt({ state, client, onGame }: Props) {
  const { welcome, layout, you, show, notice } = state;
  const [isLandscape, isLow, isShort] = [useMedia(LANDSCAPE), useMedia(LOW), useMedia(SHORT)];
  const isTiny = useMedia(TINY);
  const boards = isLandscape
    ? (isLow && layout.low) || layout.wide
    : (isTiny && layout.tiny) || (isShort && layout.short) || layout.tall;
  const [turned, turnTo] = useState(0);
  const [chip, pick] = useChip(state);
  const [sheet, open] = useState<"menu" | "verify" | "standings" | "receipts" | "hint" | "saved">();
  const close = () => open(undefined);
  const [board, other] = [boards[turned % boards.length], boards[(turned + 1) % boards.length]];
  const Stage = STAGES[welcome.game]?.View;
  const won = (show?.phase === "paying" && netOf(show.result, you.seat)) || 0;
  const prompt = promptOf(state);
  const isSteady = useSteady(state, prompt);
  const looks = [welcome.game, board?.seating && "card-game", !isAnimated() && "still", show?.phase];

  useEffect(() => {
    const timer = notice && !sheet ? setTimeout(() => client.tell(undefined), NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice, sheet, client]);

  // The focus follows the controls as they change, and stays on no spot that has closed.
  useLayoutEffect(() => {
    const isAdrift = document.activeElement?.matches(prompt ? "body, .spot" : "body");
    if (isAdrift && (prompt || state.table.house || state.last || state.answer))
      document.getElementById("moves")?.focus();
  }, [prompt, Boolean(show), Boolean(you.way_back)]);

  useLayoutEffect(() => {
    if (!prompt && sheet === "hint") close();
  }, [prompt, sheet]);

  return (
    <div class={`felt ${looks.filter(Boolean).join(" ")}`} style={STAGES[welcome.game]?.printed}>
      <PracticeBar state={state} />
      <Header state={state} onGame={onGame} onOpen={open} />
      <ContestBar state={state} onOpen={() => open("standings")} />
      <main>
        <button type="button" class="bypass" onClick={() => document.getElementById("moves")?.focus()}>
          {_("Go to the controls")}
        </button>
        <Status state={state} now={client.now} />
        <LatestReceipt state={state} onOpen={() => open("receipts")} />
        <div class="stage">{Stage && <Stage state={state} />}</div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons in it. */}
        <div class="table" onKeyDown={leaveBoard}>
          {board && <BoardView key={board.name} board={board} state={state} client={client} chip={chip} />}
          {won > 0 && <p class="cheer">{signed(won)}</p>}
          <p class="notice" role="alert">
            {!sheet && notice?.text}
          </p>
        </div>
        <div class={`controls ${prompt ? "prompting" : ""}`}>
          {you.way_back ? (
            <WayBack offer={you.way_back} client={client} />
          ) : (
            <Rack you={you} chip={chip} onPick={pick} />
          )}
          {layout.saves_bets && (
            <button type="button" class="move keep" aria-haspopup="dialog" onClick={() => open("saved")}>
              <Icon name="saved" />
              {_("Saved")}
            </button>
          )}
          {other && other !== board && (
            <button type="button" class="move turn" onClick={() => turnTo(turned + 1)}>
              <Icon name="boards" />
              {other.name}
              <Tally board={other} inView={board} state={state} />
            </button>
          )}
          {prompt ? (
            <Prompt
              replies={prompt}
              state={state}
              client={client}
              isSteady={isSteady}
              onHint={() => open("hint")}
            />
          ) : (
            <Moves state={state} client={client} isSteady={isSteady} />
          )}
          {show && (
            <button
              type="button"
              class="skip"
              aria-disabled={!isSteady}
              onClick={() => isSteady && client.skip()}
            >
              {_("Skip")}
            </button>
          )}
        </div>
        <People state={state} />
        <p class="unseen" role="status">
          {state.last &&
            !show &&
            _("{result} You have {chips}.", { result: state.last.headline, chips: you.balance })}
        </p>
      </main>
      {sheet === "menu" && <Menu state={state} client={client} onGame={onGame} onClose={close} />}
      {sheet === "standings" && (
        <Sheet title={_("Standings")} onClose={close}>
          <Standings state={state} />
        </Sheet>
      )}
      {sheet === "receipts" && <Receipts state={state} client={client} onClose={close} />}
      {sheet === "hint" && <Hint state={state} client={client} onClose={close} />}
      {sheet === "saved" && <SavedBets state={state} client={client} onClose={close} />}
      <Bulletin state={state} />
      {state.tooLate && <TooLate text={state.tooLate} client={client} />}
      {sheet === "verify" && <Fairness state={state} client={client} onClose={close} />}
    </div>
  );
}

/** Escape leads from any spot to the main control, which Tab may reach only after a hundred more. */
function leaveBoard({ key, target }: KeyboardEvent): void {
  if (key === "Escape" && (target as HTMLElement).dataset.bet) {
    document.querySelector<HTMLElement>(".main, .prompt")?.focus();
  }
}

/** The total that the player has staked on the board that is out of sight. */
function Tally({ board, inView, state: { seats, you } }: { board: Board; inView?: Board; state: Ready }) {
  const has = (one: Board | undefined, bet: string) => one?.spots.some((spot) => spot.bet === bet);
  const stacks = seats.find((seat) => seat.number === you.seat)?.stacks ?? [];
  const there = stacks.filter(({ bet }) => has(board, bet) && !has(inView, bet));
  const total = there.reduce((sum, stack) => sum + stack.stake, 0);
  return total ? <b class="tally">{inShort(total)}</b> : null;
}

function useMedia(query: MediaQueryList): boolean {
  const [matches, set] = useState(query.matches);
  useEffect(() => {
    const follow = () => set(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, [query]);
  return matches;
}
