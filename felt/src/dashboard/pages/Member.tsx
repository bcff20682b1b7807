import { useState } from "preact/hooks";
import { _ } from "../../language";
import { ChartView } from "../parts/ChartView";
import { Page } from "../parts/Page";
import { FormButtons, SectionView, Tags, Tiles } from "../parts/Rows";
import { Tabs } from "../parts/Tabs";
import { useAnswer } from "../useAnswer";

const ROUTES = ["history", "given", "log"] as const;

export function Member({ account }: { account: number }) {
  const loading = useAnswer("member", { account });
  const [tab, setTab] = useState(0);
  return (
    <Page
      title={loading.answer?.name ?? _("Member")}
      loading={loading}
      controls={({ forms }) => <FormButtons forms={forms} />}
    >
      {({ note, tags, tiles, chart, history, gifts, actions }) => {
        const lists = [history, gifts, actions];
        return (
          <>
            <p class="quiet">
              {note}
              <Tags tags={tags} />
            </p>
            <Tiles tiles={tiles} />
            <ChartView chart={chart} />
            <Tabs
              label={_("Records")}
              names={lists.map(({ title }) => title)}
              chosen={tab}
              onChange={setTab}
            />
            <SectionView
              section={lists[tab] ?? history}
              route={ROUTES[tab]}
              query={{ account }}
              isTitled={false}
            />
          </>
        );
      }}
    </Page>
  );
}
