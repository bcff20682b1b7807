// Loading what a page shows, and loading it again after a change.

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Answers, Form, Query } from "./protocol";
import { ask, explained, type Route } from "./server";

export const Office = createContext({
  /** How many changes the admin has made. Each reloads the page. */
  changes: 0,
  /** Open a form's dialog. With `values`, it is sent at once. */
  open: (_form: Form, _values?: Record<string, string>): void => {},
});

export interface Loading<T> {
  /** The latest answer, which stays while a newer one loads. */
  answer?: T;
  error?: string;
  isBusy: boolean;
  retry: () => void;
}

export function useAnswer<R extends Route>(route: R, query: Query = {}): Loading<Answers[R]> {
  const { changes } = useContext(Office);
  const [state, setState] = useState<Omit<Loading<Answers[R]>, "retry">>({ isBusy: true });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = true;
    setState(({ answer }) => ({ answer, isBusy: true }));
    ask(route, query).then(
      (answer) => isWanted && setState({ answer, isBusy: false }),
      (error) => isWanted && setState(({ answer }) => ({ answer, error: explained(error), isBusy: false })),
    );
    return () => {
      isWanted = false;
    };
  }, [route, JSON.stringify(query), changes, tries]);
  return { ...state, retry: () => setTries(tries + 1) };
}
