import type { Data } from "../../shared/objects.ts";

type Control = HTMLInputElement;

function cast(value: string, dtype: string | undefined): unknown {
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const { type, value, checked, dataset } = control;
  if (type === "checkbox" && !control.hasAttribute("value")) return checked;
  if (type === "checkbox") return checked ? cast(value, dataset.dtype) : null;
  if (type === "number" || type === "range") return cast(value, dataset.dtype ?? "Number");
  if (type !== "select-multiple") return cast(value, dataset.dtype);
  return [...(control as unknown as HTMLSelectElement).selectedOptions].map((option) =>
    cast(option.value, dataset.dtype),
  );
}

/** `object` has flat, dotted keys. Disabled fields are left out. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false } = {}) {
    super();
    const controls = ([...form.elements] as Control[]).filter(
      (control) => control.name && !control.matches("button, fieldset") && (disabled || !control.matches(":disabled")),
    );
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      const chosen = group[0]?.type === "radio" ? group.filter(({ checked }) => checked) : group;
      const values = chosen.map(valueOf);
      this.object[name] = values.length > 1 ? values : (values[0] ?? null);
      this.set(name, String(this.object[name]));
    }
  }
}
