import { _ } from "../../language";
import { Page } from "../parts/Page";
import { SectionView } from "../parts/Rows";
import { useAnswer } from "../useAnswer";

export function Events() {
  return (
    <Page title={_("Events and shop")} loading={useAnswer("events")}>
      {({ sections }) => sections.map((section) => <SectionView key={section.title} section={section} />)}
    </Page>
  );
}
