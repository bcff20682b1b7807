// Signs in, and then shows the dashboard, or a plain page that says how to get to it.

import { render } from "preact";
import { _, withElements } from "../language";
import { App } from "./App";
import { ask, ending, explained, hasLink, signIn } from "./server";

const root = document.getElementById("app") as HTMLElement;

function close(text: string): void {
  const advice = _("For a new link, type {command} in Discord.");
  render(
    <main class="plain-page">
      <h1>{_("The dashboard is closed")}</h1>
      <p role="alert">{text}</p>
      <p>{withElements(advice, { command: <code>/casino overview</code> })}</p>
    </main>,
    root,
  );
}

ending.listener = close;
// A new link to the page that is open differs only in its fragment, so the browser would not load it.
addEventListener("hashchange", () => hasLink() && location.reload());

render(
  <main class="plain-page">
    <h1>Croupier</h1>
    <p role="status">{_("Loading…")}</p>
  </main>,
  root,
);
signIn()
  .then(() => ask("frame"))
  .then((frame) => render(<App frame={frame} />, root))
  .catch((error) => close(explained(error)));
