import { useContext, useEffect, useState } from "preact/hooks";
import { _, ngettext } from "../../language";
import { Period } from "../parts/Fields";
import { Page } from "../parts/Page";
import { FormButtons, RowView, SectionView } from "../parts/Rows";
import type { Ring } from "../protocol";
import { Office, useAnswer } from "../useAnswer";

interface Props {
  ring: Ring;
  chosen: string[];
  choose: (accounts: string[], isChosen: boolean) => void;
}

function RingView({ ring: { receiver, givers }, chosen, choose }: Props) {
  const box = (label: string, accounts: string[]) => (
    <input
      type="checkbox"
      aria-label={label}
      checked={accounts.every((account) => chosen.includes(account))}
      onChange={(event) => choose(accounts, event.currentTarget.checked)}
    />
  );
  const all = _("Choose all who gave to {player}", { player: receiver.title });
  return (
    <ul class="card ring">
      <RowView row={receiver}>
        {box(
          all,
          givers.map(([account]) => account),
        )}
      </RowView>
      {givers.map(([account, row]) => (
        <RowView key={account} row={row}>
          {box(_("Choose {player}", { player: row.title }), [account])}
        </RowView>
      ))}
    </ul>
  );
}

export function Gifts() {
  const [days, setDays] = useState<number>();
  const [chosen, setChosen] = useState<string[]>([]);
  useEffect(() => setChosen([]), [useContext(Office).changes, days]);
  const choose = (accounts: string[], isChosen: boolean) =>
    setChosen([...chosen.filter((account) => !accounts.includes(account)), ...(isChosen ? accounts : [])]);
  return (
    <Page
      title={_("Gifts")}
      loading={useAnswer("gifts", { days })}
      controls={({ period }) => <Period field={period} onChange={setDays} />}
    >
      {({ rings, form, latest }) => (
        <div class="columns loose">
          <section class="page-body">
            <div>
              <h2>{_("Who feeds whom")}</h2>
              <p class="quiet">{_("Tick accounts to take back every gift that they have given.")}</p>
            </div>
            {rings.map((ring) => (
              <RingView key={ring.receiver.link} ring={ring} chosen={chosen} choose={choose} />
            ))}
            {!rings.length && <p class="card empty">{_("No gift from these days still stands.")}</p>}
            {chosen.length > 0 && (
              <div class="chosen">
                <b>{ngettext("{count} account", "{count} accounts", chosen.length)}</b>
                <FormButtons forms={[{ ...form, fixed: { givers: chosen.join() } }]} />
              </div>
            )}
          </section>
          <SectionView section={latest} route="given" />
        </div>
      )}
    </Page>
  );
}
