import { useContext, useEffect, useState } from "preact/hooks";
import { _ } from "../../language";
import { FieldView, type Values } from "../parts/Fields";
import { reasonField } from "../parts/FormDialog";
import { Page } from "../parts/Page";
import { SectionView } from "../parts/Rows";
import { Tabs } from "../parts/Tabs";
import type { Form } from "../protocol";
import { Office, useAnswer } from "../useAnswer";

function Group({ form, isShown }: { form: Form; isShown: boolean }) {
  const { open } = useContext(Office);
  const [typed, setTyped] = useState<Values>({});
  useEffect(() => setTyped({}), [form]);
  const changed = form.fields.filter(({ name, value }) => (typed[name] ?? value) !== value);
  const save = (event: Event) => {
    event.preventDefault();
    const names = ["reason", ...changed.map(({ name }) => name)];
    open(form, Object.fromEntries(names.map((name) => [name, typed[name] ?? ""])));
  };
  if (!isShown) return null;
  return (
    <form class="card group" aria-label={form.title} onSubmit={save}>
      <h2>{form.title}</h2>
      {[...form.fields, reasonField()].map((field) => (
        <FieldView
          key={field.name}
          field={field}
          value={typed[field.name]}
          onChange={(value) => setTyped({ ...typed, [field.name]: value })}
        />
      ))}
      <div class="buttons">
        <button type="submit" class="button filled" disabled={!changed.length}>
          {form.label}
        </button>
      </div>
    </form>
  );
}

export function Settings() {
  const [tab, setTab] = useState(0);
  return (
    <Page title={_("Settings")} loading={useAnswer("settings")}>
      {({ groups, places, payouts }) => {
        const sections = [...places, ...payouts];
        const section = sections[tab - groups.length];
        const names = [...groups, ...sections].map(({ title }) => title);
        return (
          <div class="settings">
            <Tabs label={_("Settings")} names={names} chosen={tab} onChange={setTab} />
            {/* Every group keeps its state, so that what was typed in one outlasts a look at another. */}
            {groups.map((group, place) => (
              <Group key={group.title} form={group} isShown={place === tab} />
            ))}
            {section && <SectionView section={section} />}
          </div>
        );
      }}
    </Page>
  );
}
