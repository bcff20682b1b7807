// A list with filters: the members, or the log.

import { useEffect, useState } from "preact/hooks";
import { FieldView, type Values } from "../parts/Fields";
import { Page } from "../parts/Page";
import { SectionView } from "../parts/Rows";
import { useAnswer } from "../useAnswer";

const TYPING_MS = 250;

/** Each list's latest filters, so that going back from a member finds them as they were. */
const kept: Record<string, Values> = {};

export function Search({ route, title }: { route: "members" | "log"; title: string }) {
  const [typed, setTyped] = useState(kept[route] ?? {});
  const [query, setQuery] = useState(typed);
  useEffect(() => {
    kept[route] = typed;
    const timer = setTimeout(() => setQuery(typed), typed.search === query.search ? 0 : TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <Page title={title} loading={useAnswer(route, query)}>
      {(section) => (
        <>
          <div class="filters">
            {section.filters.map((field) => (
              <FieldView
                key={field.name}
                field={field}
                value={typed[field.name]}
                onChange={(value) => setTyped({ ...typed, [field.name]: value })}
              />
            ))}
          </div>
          <SectionView section={section} route={route} query={query} isTitled={false} />
        </>
      )}
    </Page>
  );
}
