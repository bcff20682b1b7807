// A form in a dialog. If the bot answers it with a question, the dialog asks that before anything changes.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { _ } from "../../language";
import type { Answer, Form } from "../protocol";
import { ask, explained, Refused } from "../server";
import { FieldView, firstValue, type Values } from "./Fields";
import { Icon } from "./Icon";

export interface Opened {
  form: Form;
  /** The values of a form that was filled in on the page, with its reason. It is sent at once. */
  values?: Values;
}

interface Props extends Opened {
  onDone: (lines: string[]) => void;
  onClose: () => void;
}

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export function reasonField() {
  const label = _("Why, for the record");
  return {
    name: "reason",
    label,
    kind: "text" as const,
    value: "",
    help: "",
    choices: [],
    is_required: false,
  };
}

export function FormDialog({ form, values: given, onDone, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useRef(newId());
  const [values, setValues] = useState<Values>(
    given ?? Object.fromEntries(form.fields.map((field) => [field.name, firstValue(field)])),
  );
  const [asked, setAsked] = useState<Answer>();
  const [error, setError] = useState("");
  const [isBusy, setBusy] = useState(false);

  async function send() {
    if (isBusy) return;
    setBusy(true);
    setError("");
    const { reason, ...fields } = values;
    try {
      const answer = await (asked?.question
        ? ask("confirm", { question: asked.question })
        : ask("act", { id: id.current, action: form.action, values: { ...form.fixed, ...fields }, reason }));
      if (answer.question) setAsked(answer);
      else onDone(answer.lines);
    } catch (failure) {
      // If no answer came, the form keeps its ID, so that sending it again cannot act twice.
      if (failure instanceof Refused) id.current = newId();
      setError(explained(failure));
    }
    setBusy(false);
  }

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("input, select")?.focus();
    if (given) send();
    // Closing the dialog gives the focus back to whatever opened it.
    return () => element?.close();
  }, []);
  // A question takes the focus off the button, so that a second Enter does not answer it unread.
  useLayoutEffect(() => dialog.current?.querySelector<HTMLElement>(".question")?.focus(), [asked]);

  const fields = given || asked ? [] : [...form.fields, reasonField()];
  return (
    <dialog ref={dialog} aria-label={form.title} onCancel={onClose}>
      <form
        aria-busy={isBusy}
        onSubmit={(event) => {
          event.preventDefault();
          send();
        }}
      >
        <div class="card-head">
          <h2>{form.title}</h2>
          <button type="button" aria-label={_("Close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </div>
        {fields.length > 0 && (
          <div class={fields.length > 5 ? "fields many" : "fields"}>
            {fields.map((field) => (
              <FieldView
                key={field.name}
                field={field}
                value={values[field.name]}
                onChange={(value) => setValues((old) => ({ ...old, [field.name]: value }))}
              />
            ))}
          </div>
        )}
        {asked && (
          <div class="question" tabIndex={-1}>
            {asked.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
            <p class="quiet">{_("Nothing changes until you confirm.")}</p>
          </div>
        )}
        {error && (
          <p class="trouble" role="alert">
            {error}
          </p>
        )}
        <div class="buttons">
          <button
            type="button"
            class="button"
            onClick={asked && !given ? () => setAsked(undefined) : onClose}
          >
            {_("Back")}
          </button>
          <button
            key={asked ? "confirm" : "send"}
            type="submit"
            class={form.is_drastic ? "button drastic filled" : "button filled"}
            // The second half of a double click must not answer the question that the first half asked.
            onClick={(event) => event.detail > 1 && event.preventDefault()}
          >
            {isBusy ? _("Working…") : asked ? _("Confirm") : form.label}
          </button>
        </div>
      </form>
    </dialog>
  );
}
