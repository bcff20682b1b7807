import { useState } from "preact/hooks";
import { _ } from "../../language";
import { ChartView } from "../parts/ChartView";
import { Period } from "../parts/Fields";
import { Page } from "../parts/Page";
import { SectionView, Tiles } from "../parts/Rows";
import { TableView } from "../parts/TableView";
import { useAnswer } from "../useAnswer";

export function Overview() {
  const [days, setDays] = useState<number>();
  return (
    <Page
      title={_("Overview")}
      loading={useAnswer("overview", { days })}
      controls={({ period }) => <Period field={period} onChange={setDays} />}
    >
      {({ tiles, findings, charts: [first, ...charts], causes, games, spread }) => (
        <>
          <Tiles tiles={tiles} />
          <div class="findings">
            <SectionView section={findings} />
          </div>
          <div class="columns">
            {first && <ChartView chart={first} />}
            <SectionView section={spread} />
            <SectionView section={causes} />
            {charts.map((chart) => (
              <ChartView key={chart.title} chart={chart} />
            ))}
            <section class="card">
              <h2>{games.title}</h2>
              <p class="quiet">{games.help}</p>
              {games.rows.length ? <TableView {...games} /> : <p class="empty">{games.empty}</p>}
            </section>
          </div>
        </>
      )}
    </Page>
  );
}
