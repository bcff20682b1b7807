// The games, the balance, and the buttons that open Verify and the menu.

import { _ } from "../language";
import type { Ready } from "../table/state";
import { Icon } from "./Icon";

interface Props {
  state: Ready;
  onGame: (game: string) => void;
  onOpen: (sheet: "menu" | "verify") => void;
}

export function Header({ state: { welcome, you, seats }, onGame, onOpen }: Props) {
  const own = seats.find((seat) => seat.number === you.seat);
  const staked = own?.stacks.reduce((sum, stack) => sum + stack.stake, 0) ?? 0;
  const notes = [
    staked && _("{chips} down", { chips: staked }),
    you.buy_in !== null && _("{chips} of a buy-in", { chips: you.buy_in }),
  ];
  return (
    <header class="header">
      <h1>Croupier</h1>
      <nav class="games" aria-label={_("Games")}>
        {Object.entries(welcome.games).map(([game, title]) => (
          <button key={game} type="button" aria-current={game === welcome.game} onClick={() => onGame(game)}>
            {title}
          </button>
        ))}
      </nav>
      <p class="wallet">
        <b id="balance">{you.balance}</b>
        <small>
          {own && <i style={{ background: own.colour }} />}
          <bdi>{notes.filter(Boolean).join(" · ") || you.name}</bdi>
        </small>
      </p>
      <button
        type="button"
        class="plain"
        aria-label={_("Verify")}
        title={_("Verify")}
        onClick={() => onOpen("verify")}
      >
        <Icon name="verify" />
      </button>
      <button
        type="button"
        class="plain"
        aria-label={_("Menu")}
        title={_("Menu")}
        onClick={() => onOpen("menu")}
      >
        <Icon name="menu" />
      </button>
    </header>
  );
}

export function PracticeBar({ state: { welcome, you } }: { state: Ready }) {
  if (!welcome.practice) return null;
  return (
    <nav class="practice" aria-label={_("Practice room")}>
      <span>{_("Play as")}</span>
      {welcome.practice.players.map(({ label, url }) => (
        <a key={url} href={url} aria-current={label === you.name}>
          {label}
        </a>
      ))}
      <a class="chat" href={welcome.practice.chat} target="_blank" rel="noreferrer">
        {_("Chat view")}
      </a>
      <a href={welcome.practice.dashboard}>{_("Dashboard")}</a>
    </nav>
  );
}
