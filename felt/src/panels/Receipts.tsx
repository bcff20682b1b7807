// What each of the player's bets won or lost: the latest result beside the table, and all of them in a sheet.

import { useEffect } from "preact/hooks";
import { _, signed } from "../language";
import type { ReceiptShown } from "../protocol";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { useRemembered } from "../table/useRemembered";
import { Icon } from "./Icon";
import { Sheet } from "./Sheet";

/** The latest receipt, until the player's next bet. Its room is kept, so that no spot moves. */
export function LatestReceipt({ state, onOpen }: { state: Ready; onOpen: () => void }) {
  const { welcome, you, receipt } = state;
  const [filed, file] = useRemembered(`receipt.${welcome.game}.${you.name}`);
  useEffect(() => {
    if (receipt && you.has_bet) file(String(receipt.number));
  }, [receipt, you.has_bet]);
  const isShown = receipt && !you.has_bet && filed !== String(receipt.number);
  return (
    <button type="button" class="receipt" aria-haspopup="dialog" onClick={onOpen}>
      {isShown && (
        <span class="bets">
          <Net receipt={receipt} />
          {receipt.lines.map((line, n) => (
            <span key={n}>{line}</span>
          ))}
        </span>
      )}
      <span class="more">
        <Icon name="receipts" />
        <span>{_("Your receipts")}</span>
      </span>
    </button>
  );
}

export function Receipts({ state, client, onClose }: { state: Ready; client: Client; onClose: () => void }) {
  const { receipt, receipts = receipt && [receipt], notice } = state;
  useEffect(() => client.look("receipts"), [client, receipt]);
  return (
    <Sheet title={_("Your receipts")} onClose={onClose}>
      {!receipts?.length && <p>{notice?.text ?? _("No recent result here has decided a bet of yours.")}</p>}
      {receipts?.map((one) => (
        <section key={one.number} class="past-receipt">
          <h3>
            <Net receipt={one} />
            <small>{_("Result #{number}", { number: String(one.number) })}</small>
          </h3>
          <ul>
            {one.lines.map((line, n) => (
              <li key={n}>{line}</li>
            ))}
          </ul>
        </section>
      ))}
    </Sheet>
  );
}

function Net({ receipt: { outcome, net } }: { receipt: ReceiptShown }) {
  return (
    <b class={`net ${net ? (net > 0 ? "won" : "lost") : ""}`}>
      <span class="outcome">{outcome}</span>{" "}
      {net !== null && (net ? _("You {net}", { net: signed(net) }) : _("You break even"))}
    </b>
  );
}
