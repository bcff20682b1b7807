// One board: the cloth, the chips on it, and a button for every spot.

import type { TargetedKeyboardEvent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { CardTable } from "../blackjack/CardTable";
import { _, pgettext } from "../language";
import { memo } from "../memo";
import type { Board, Spot } from "../protocol";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { Chips } from "./Chips";
import { Cloth } from "./Cloth";
import { atPoint, chipsAt, clipOf, inBox, middle, towards } from "./geometry";
import { Preview } from "./Preview";
import { inWords, labelOf, type Pile, pilesOf, withPending } from "./piles";
import { StackMenu } from "./StackMenu";
import { useAim } from "./useAim";

/** A stack this near its spot's middle leaves no room for a button of its own. */
const CHIP_RADIUS = 14;

interface Props {
  board: Board;
  state: Ready;
  client: Client;
  chip: number;
}

export function BoardView({ board, state, client, chip }: Props) {
  const { layout, table, you, show } = state;
  const accepted = useMemo(() => pilesOf(state), [state]);
  const piles = useMemo(
    () => withPending(accepted, client.pending, state),
    [accepted, client.pending, state],
  );
  const [opened, open] = useState<string>();
  const isPaying = show?.phase === "paying";
  const spots = board.spots.filter(
    ({ bet, shy, hint }) => !shy || piles.has(bet) || (hint && !(bet in you.closed)),
  );
  const spotOf = (bet?: string) => spots.find((spot) => spot.bet === bet);

  const [aim, aiming] = useAim(({ dataset: { bet = "", opens } }) => {
    if (!opens) client.drop(bet, chip);
    else if (show?.phase !== "playing") {
      client.skip();
      open(bet);
    }
  });
  // Close the menu of a stack that has gone, or the next chip on its spot would open it again.
  const isGone = opened !== undefined && !you.changes[opened]?.length;
  useEffect(() => {
    if (isGone) open(undefined);
  }, [isGone]);
  // A preview would cover the cards.
  const isBusy = show?.phase === "playing" || table.house;
  const aimed = opened || isBusy ? undefined : spotOf(aim?.bet);

  const step = (event: TargetedKeyboardEvent<HTMLElement>) => {
    const from = spotOf((event.target as HTMLElement).dataset.bet);
    const to = from && towards(event.key, from, spots);
    if (!to) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-bet="${CSS.escape(to.bet)}"]`)?.focus();
  };

  const marker = table.marker;
  const anchor = board.anchors?.[marker?.at ?? ""];
  const menuAt = show || isGone ? undefined : spotOf(opened);
  return (
    <div class="board" style={{ "--width": board.size[0], "--height": board.size[1] }}>
      <Cloth
        board={board}
        covered={
          aimed && !you.closed[aimed.bet] ? [aimed.bet, ...(layout.bets[aimed.bet]?.covers ?? [])] : []
        }
        lit={(isPaying ? show.result : state.isLit ? state.last : undefined)?.lit ?? []}
        closed={you.closed}
      />
      {marker && anchor && (
        <div class={`puck ${marker.look}`} style={atPoint(board, anchor)} aria-hidden="true">
          {marker.label}
        </div>
      )}
      {board.seating && <CardTable board={board} seating={board.seating} state={state} />}
      <fieldset class="spots" aria-label={board.name} onKeyDown={step} {...aiming}>
        {spots.map((spot) => (
          <SpotButton
            key={spot.bet}
            {...{ board, spot, state }}
            lying={piles.get(spot.bet)}
            isAimed={spot === aimed}
          />
        ))}
        <Handles board={board} state={state} />
      </fieldset>
      <Chips board={board} piles={piles} isPaying={isPaying} />
      {aimed && aim && (
        <Preview board={board} spot={aimed} state={state} chip={chip} piles={piles} byTouch={aim.byTouch} />
      )}
      {menuAt && (
        <StackMenu
          bet={menuAt.bet}
          pile={piles.get(menuAt.bet)?.at(-1)}
          state={state}
          client={client}
          chip={chip}
          onClose={() => open(undefined)}
        />
      )}
    </div>
  );
}

interface SpotProps {
  board: Board;
  spot: Spot;
  state: Ready;
  lying?: Pile[];
  isAimed: boolean;
}

const SpotButton = memo(function SpotButton({
  board,
  spot,
  state: { layout, you },
  lying,
  isAimed,
}: SpotProps) {
  const hasStack = Boolean(you.changes[spot.bet]?.length);
  return (
    <button
      type="button"
      class={`spot ${spot.hint && !lying ? "hinted" : ""}`}
      style={{ ...inBox(board, spot.box), clipPath: clipOf(spot) }}
      data-bet={spot.bet}
      data-hint={spot.hint}
      data-opens={(hasStack && (isCovered(spot) || spot.bet in you.closed)) || undefined}
      aria-label={[
        labelOf(layout, spot.bet),
        inWords(lying),
        you.closed[spot.bet] && pgettext("a spot", "closed"),
      ]
        .filter(Boolean)
        .join(", ")}
      aria-describedby={isAimed ? "preview" : undefined}
    />
  );
});

/** A button on each of the viewer's stacks that has room for one, which opens the stack's menu. */
const Handles = memo(function Handles({ board, state: { layout, you } }: { board: Board; state: Ready }) {
  return board.spots
    .filter((spot) => you.changes[spot.bet]?.length && !isCovered(spot))
    .map((spot) => (
      <button
        key={spot.bet}
        type="button"
        class="handle"
        style={atPoint(board, chipsAt(spot))}
        data-bet={spot.bet}
        data-opens
        aria-label={_("Change {bet}", { bet: labelOf(layout, spot.bet) })}
        aria-haspopup="dialog"
      />
    ));
});

function isCovered(spot: Spot): boolean {
  const [[x, y], [middleX, middleY]] = [chipsAt(spot), middle(spot.box)];
  return Math.hypot(x - middleX, y - middleY) < CHIP_RADIUS;
}
