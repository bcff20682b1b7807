// A card with a list of rows, which loads more on request, and the smaller pieces that pages share.

import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { _ } from "../../language";
import type { Form, Query, Row, Section, Tile } from "../protocol";
import { ask, explained } from "../server";
import { Office } from "../useAnswer";

const WHEN = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: "medium",
  timeStyle: "short",
});

export function FormButtons({ forms }: { forms: Form[] }) {
  const { open } = useContext(Office);
  if (!forms.length) return null;
  return (
    <div class="buttons">
      {forms.map((form) => (
        <button
          key={form.action}
          type="button"
          class={form.is_drastic ? "button drastic" : "button"}
          aria-description={form.title}
          onClick={() => open(form)}
        >
          {form.label}
        </button>
      ))}
    </div>
  );
}

export function Tags({ tags }: { tags: string[] }) {
  return (
    <>
      {tags.map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </>
  );
}

/** `children` go before the row's words. */
export function RowView({ row, children }: { row: Row; children?: ComponentChildren }) {
  const title = <bdi>{row.title}</bdi>;
  return (
    <li class={`row ${row.tone}`}>
      {children}
      {row.badge && <span class="badge">{row.badge}</span>}
      <div class="words">
        <p>
          {row.link ? <a href={`#/${row.link}`}>{title}</a> : title}
          <Tags tags={row.tags} />
        </p>
        {row.note && <small>{row.note}</small>}
        {row.at !== null && <small>{WHEN.format(row.at * 1000)}</small>}
      </div>
      {row.share !== null && (
        <span class="bar">
          <span style={{ width: `${row.share * 100}%` }} />
        </span>
      )}
      {row.figure && <b class="figure">{row.figure}</b>}
      <FormButtons forms={row.forms} />
    </li>
  );
}

interface Props {
  section: Section;
  /** Where to ask for more rows. */
  route?: "members" | "history" | "given" | "log";
  query?: Query;
  isTitled?: boolean;
}

export function SectionView({ section, route, query, isTitled = true }: Props) {
  const [more, setMore] = useState({ of: section, rows: [] as Row[], after: section.after });
  const [error, setError] = useState("");
  // The rows that were added belong to the first page that they followed.
  const { rows: added, after } = more.of === section ? more : { rows: [], after: section.after };
  const rows = [...section.rows, ...added];
  const load = async () => {
    if (!route || !after) return;
    try {
      const next = await ask(route, { ...query, after });
      setMore({ of: section, rows: [...added, ...next.rows], after: next.after });
      setError("");
    } catch (failure) {
      setError(explained(failure));
    }
  };
  return (
    <section class="card" aria-label={section.title}>
      {isTitled && (
        <div class="card-head">
          <h2>{section.title}</h2>
          <FormButtons forms={section.forms} />
        </div>
      )}
      {section.help && <p class="quiet">{section.help}</p>}
      {rows.length ? (
        <ul>
          {rows.map((row, place) => (
            <RowView key={place} row={row} />
          ))}
        </ul>
      ) : (
        <p class="empty">{section.empty}</p>
      )}
      {error && (
        <p class="trouble" role="alert">
          {error}
        </p>
      )}
      {after && (
        <button type="button" class="button more" onClick={load}>
          {_("Show more")}
        </button>
      )}
    </section>
  );
}

export function Tiles({ tiles }: { tiles: Tile[] }) {
  return (
    <ul class="tiles">
      {tiles.map(({ label, figure, note, tone }) => (
        <li key={label} class={`card ${tone}`}>
          <span class="quiet">{label}</span>
          <b class="figure">{figure}</b>
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
}
