// The whole table.

import { useEffect, useState } from "preact/hooks";
import { BoardView } from "./board/BoardView";
import { inShort, signed } from "./numbers";
import { Moves, Rack } from "./panels/Controls";
import { Fairness } from "./panels/Fairness";
import { Header, PracticeBar } from "./panels/Header";
import { Icon } from "./panels/Icon";
import { Menu } from "./panels/Menu";
import { People } from "./panels/People";
import { Status } from "./panels/Status";
import type { Board } from "./protocol";
import { STAGES } from "./stages";
import type { Client } from "./table/client";
import { netOf, type Ready } from "./table/state";

const NOTICE_MS = 6000;
/** styles/page.css lays the page out by the same test. */
const LANDSCAPE = matchMedia("(orientation: landscape)");

interface Props {
  state: Ready;
  client: Client;
  onGame: (game: string) => void;
}

export function Felt({ state, client, onGame }: Props) {
  const { welcome, layout, you, show, notice } = state;
  const boards = useLandscape() ? layout.wide : layout.tall;
  const [turned, turnTo] = useState(0);
  const [picked, pick] = useState<number>();
  const [sheet, open] = useState<"menu" | "verify">();
  const chip = picked ?? you.chip;
  const [board, other] = [boards[turned % boards.length], boards[(turned + 1) % boards.length]];
  const Stage = STAGES[welcome.game]?.View;
  const won = (show?.phase === "paying" && netOf(show.result, you.seat)) || 0;

  useEffect(() => {
    const timer = notice && !sheet ? setTimeout(() => client.tell(undefined), NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice, sheet, client]);

  return (
    <div class={`felt ${welcome.game} ${show?.phase ?? ""}`}>
      <PracticeBar state={state} />
      <Header state={state} onGame={onGame} onOpen={open} />
      <main>
        <button type="button" class="bypass" onClick={() => document.getElementById("moves")?.focus()}>
          Go to the controls
        </button>
        <Status state={state} now={client.now} />
        <div class="stage">{Stage && <Stage state={state} />}</div>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons in it. */}
        <div class="table" onKeyDown={leaveBoard}>
          {board && <BoardView key={board.name} board={board} state={state} client={client} chip={chip} />}
          {won > 0 && <p class="cheer">{signed(won)}</p>}
          <p class="notice" role="alert">
            {!sheet && notice?.text}
          </p>
        </div>
        <div class="controls">
          <Rack sizes={you.rack} chip={chip} onPick={pick} />
          {other && other !== board && (
            <button type="button" class="move turn" onClick={() => turnTo(turned + 1)}>
              <Icon name="boards" />
              {other.name}
              <Tally board={other} state={state} />
            </button>
          )}
          <Moves state={state} client={client} />
          {show && (
            <button type="button" class="skip" onClick={() => client.skip()}>
              Skip
            </button>
          )}
        </div>
        <People state={state} />
        <p class="unseen" role="status">
          {state.last && !show && `${state.last.headline} You have ${you.balance}.`}
        </p>
      </main>
      {sheet === "menu" && <Menu state={state} client={client} onClose={() => open(undefined)} />}
      {sheet === "verify" && <Fairness state={state} client={client} onClose={() => open(undefined)} />}
    </div>
  );
}

/** Escape leads from any spot to the main control, which Tab may reach only after a hundred more. */
function leaveBoard({ key, target }: KeyboardEvent): void {
  if (key === "Escape" && (target as HTMLElement).dataset.bet) {
    document.querySelector<HTMLElement>(".main")?.focus();
  }
}

/** What the player has on a board that is out of sight. */
function Tally({ board, state: { seats, you } }: { board: Board; state: Ready }) {
  const stacks = seats.find((seat) => seat.number === you.seat)?.stacks ?? [];
  const there = stacks.filter((stack) => board.spots.some((spot) => spot.bet === stack.bet));
  const total = there.reduce((sum, stack) => sum + stack.stake, 0);
  return total ? <b class="tally">{inShort(total)}</b> : null;
}

function useLandscape(): boolean {
  const [isLandscape, set] = useState(LANDSCAPE.matches);
  useEffect(() => {
    const follow = () => set(LANDSCAPE.matches);
    LANDSCAPE.addEventListener("change", follow);
    return () => LANDSCAPE.removeEventListener("change", follow);
  }, []);
  return isLandscape;
}
