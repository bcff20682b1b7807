// What each of the player's bets won or lost: the latest result beside the table, and all of them in a sheet.

import { useEffect } from "preact/hooks";
import { _, ngettext, signed } from "../language";
import type { ReceiptShown } from "../protocol";
import type { Client } from "../table/client";
import type { Ready } from "../table/state";
import { useRemembered } from "../table/useRemembered";
import { Icon } from "./Icon";
import { Sheet } from "./Sheet";
import { useFitting } from "./useFitting";

/** The latest receipt, until the player's next bet. Its room is kept, so that no spot moves. */
export function LatestReceipt({ state, onOpen }: { state: Ready; onOpen: () => void }) {
  const { welcome, you, receipt, show } = state;
  // While a result is being paid, `you` is still as it was before that result.
  const hasBet = you.has_bet && show?.result.number !== receipt?.number;
  const [filed, file] = useRemembered(`receipt.${welcome.game}.${you.name}`);
  useEffect(() => {
    if (receipt && hasBet) file(String(receipt.number));
  }, [receipt, hasBet]);
  const isShown = receipt && !hasBet && filed !== String(receipt.number);
  const [list, count] = useFitting(receipt?.lines);
  const rest = (receipt?.lines.length ?? 0) - count;
  return (
    <button type="button" class="receipt" aria-haspopup="dialog" onClick={onOpen}>
      {isShown && (
        <span class="bets" ref={list}>
          <Net receipt={receipt} />
          {receipt.lines.slice(0, count).map((line, n) => (
            <span key={n}>{line}</span>
          ))}
          {rest > 0 && <span class="rest">{ngettext("and {count} more", "and {count} more", rest)}</span>}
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

function Net({ receipt: { outcome, net, in_contest } }: { receipt: ReceiptShown }) {
  return (
    <b class={`net ${net ? (net > 0 ? "won" : "lost") : ""}`}>
      <span class="outcome">{outcome}</span>{" "}
      {net !== null && (net ? _("You {net}", { net: signed(net) }) : _("You break even"))}
      {in_contest && <i> {_("(tournament chips)")}</i>}
    </b>
  );
}
