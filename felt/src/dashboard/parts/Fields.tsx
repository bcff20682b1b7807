// One labelled control of a form, and the choice of a period.

import { useId } from "preact/hooks";
import type { Field } from "../protocol";
import { Tabs } from "./Tabs";

export type Values = Record<string, string>;

/** What a field holds before it is touched. A menu that must be answered starts at its first choice. */
export const firstValue = ({ value, choices, is_required }: Field): string =>
  value || (is_required && choices[0]?.value) || "";

interface Props {
  field: Field;
  value?: string;
  onChange: (value: string) => void;
}

export function FieldView({ field, value = firstValue(field), onChange }: Props) {
  const id = useId();
  const shared = {
    id,
    required: field.is_required,
    "aria-describedby": field.help ? `${id}-help` : undefined,
  };
  return (
    <div class={`field ${field.kind}`}>
      <label for={id}>{field.label}</label>
      {field.kind === "switch" ? (
        <input
          {...shared}
          type="checkbox"
          checked={value === "on"}
          onChange={(event) => onChange(event.currentTarget.checked ? "on" : "off")}
        />
      ) : field.kind === "choice" ? (
        <select {...shared} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {field.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {choice.label}
            </option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          type="text"
          autocomplete="off"
          maxLength={200}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
      {field.help && <small id={`${id}-help`}>{field.help}</small>}
    </div>
  );
}

export function Period({ field, onChange }: { field: Field; onChange: (days: number) => void }) {
  const { label, choices, value } = field;
  return (
    <Tabs
      label={label}
      names={choices.map((choice) => choice.label)}
      chosen={choices.findIndex((choice) => choice.value === value)}
      onChange={(place) => onChange(Number(choices[place]?.value))}
    />
  );
}
