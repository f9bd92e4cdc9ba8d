import { VISIBILITIES, type Visibility } from "../../host/visibility.ts";
import { DialogForm, optionsUnder } from "./form.ts";

/** A private mode that is not on offer starts as "gm", and never as public. */
export function visibilityField(
  form: DialogForm,
  initial: Visibility,
  modes: readonly Visibility[] = VISIBILITIES,
): Visibility {
  return form.choice(
    "visibility",
    "dialogs.visibility",
    optionsUnder("visibility", modes),
    modes.includes(initial) ? initial : "gm",
  );
}
