// The frame around every page: the menu, the dialog of a form, and what the latest change did.

import { useEffect, useRef, useState } from "preact/hooks";
import { _ } from "../language";
import { Events } from "./pages/Events";
import { Gifts } from "./pages/Gifts";
import { Member } from "./pages/Member";
import { Overview } from "./pages/Overview";
import { Search } from "./pages/Search";
import { Settings } from "./pages/Settings";
import { FormDialog, type Opened } from "./parts/FormDialog";
import { Icon } from "./parts/Icon";
import type { Frame } from "./protocol";
import { ask, ending, explained } from "./server";
import { Office } from "./useAnswer";

const MENU = {
  overview: _("Overview"),
  members: _("Members"),
  gifts: _("Gifts"),
  log: _("Log"),
  settings: _("Settings"),
  events: _("Events"),
};

function Shown({ page, account }: { page: string; account?: string }) {
  if (page === "members" && account) return <Member account={Number(account)} />;
  if (page === "members") return <Search route="members" title={MENU.members} />;
  if (page === "log") return <Search route="log" title={MENU.log} />;
  if (page === "gifts") return <Gifts />;
  if (page === "settings") return <Settings />;
  return page === "events" ? <Events /> : <Overview />;
}

export function App({ frame }: { frame: Frame }) {
  const [hash, setHash] = useState(location.hash);
  const [opened, setOpened] = useState<Opened>();
  const [changes, setChanges] = useState(0);
  const [news, setNews] = useState<string[]>([]);
  const main = useRef<HTMLElement>(null);
  const [, page = "overview", account] = hash.split("/");
  useEffect(() => {
    document.title = `${frame.server} · Croupier`;
    const follow = () => {
      setHash(location.hash);
      setOpened(undefined);
      setNews([]);
      main.current?.focus();
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const done = (lines: string[]) => {
    setOpened(undefined);
    setNews(lines);
    setChanges((count) => count + 1);
  };
  const leave = () =>
    ask("leave").then(
      ({ lines }) => ending.listener(lines.join(" ")),
      (error) => setNews([explained(error)]),
    );
  return (
    <Office.Provider value={{ changes, open: (form, values) => setOpened({ form, values }) }}>
      <header class="masthead">
        <p class="brand">Croupier</p>
        <p class="server">{frame.server}</p>
        <nav aria-label={_("Pages")}>
          {Object.entries(MENU).map(([name, label]) => (
            <a key={name} href={`#/${name}`} aria-current={name === page ? "page" : undefined}>
              <Icon name={name} />
              {label}
            </a>
          ))}
        </nav>
        <p class="admin quiet">{frame.admin}</p>
        <button type="button" class="button" onClick={leave}>
          {_("Sign out")}
        </button>
      </header>
      <main ref={main} class="office" tabIndex={-1}>
        <Shown key={hash} page={page} account={account} />
      </main>
      <div role="status">
        {news.length > 0 && (
          <div class="news">
            <div>
              {news.map((line) => (
                <p key={line}>{line}</p>
              ))}
            </div>
            <button type="button" aria-label={_("Close")} onClick={() => setNews([])}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
      {opened && <FormDialog {...opened} onDone={done} onClose={() => setOpened(undefined)} />}
    </Office.Provider>
  );
}
