// A page's heading, and its body while it loads, once it has, or if it could not.

import type { ComponentChildren } from "preact";
import { _ } from "../../language";
import type { Loading } from "../useAnswer";

interface Props<T> {
  title: string;
  loading: Loading<T>;
  /** What goes beside the heading. */
  controls?: (answer: T) => ComponentChildren;
  children: (answer: T) => ComponentChildren;
}

export function Page<T>({ title, loading: { answer, error, isBusy, retry }, controls, children }: Props<T>) {
  return (
    <>
      <div class="page-head">
        <h1>{title}</h1>
        {answer && controls?.(answer)}
      </div>
      {error && (
        <div class="trouble" role="alert">
          <p>{error}</p>
          <button type="button" class="button" onClick={retry}>
            {_("Try again")}
          </button>
        </div>
      )}
      {!answer && isBusy && (
        <p class="card loading" role="status">
          {_("Loading…")}
        </p>
      )}
      {answer && (
        <div class="page-body" aria-busy={isBusy}>
          {children(answer)}
        </div>
      )}
    </>
  );
}
