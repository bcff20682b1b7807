// A row of buttons, of which one is chosen.

interface Props {
  label: string;
  names: string[];
  chosen: number;
  onChange: (place: number) => void;
}

export function Tabs({ label, names, chosen, onChange }: Props) {
  return (
    <fieldset class="segments" aria-label={label}>
      {names.map((name, place) => (
        <button key={name} type="button" aria-pressed={place === chosen} onClick={() => onChange(place)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
