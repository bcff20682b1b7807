// Asks an entrant whose tournament has just ended whether to play on from their wallet.

import { _ } from "../language";
import type { Client } from "../table/client";
import { Sheet } from "./Sheet";

export function TooLate({ text, client }: { text: string; client: Client }) {
  const join = () => {
    client.closeTooLate();
    client.move("join-wallet");
  };
  return (
    <Sheet title={_("That came too late")} onClose={() => client.closeTooLate()}>
      <p>{text}</p>
      <div class="choices">
        <button type="button" onClick={join}>
          {_("Play from my whole wallet")}
        </button>
      </div>
    </Sheet>
  );
}
