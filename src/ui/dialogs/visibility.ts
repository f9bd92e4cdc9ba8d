import { VISIBILITIES, type Visibility } from "../../host/visibility.ts";
import { DialogForm, optionsUnder } from "./form.ts";

export function visibilityField(
  form: DialogForm,
  initial: Visibility,
  modes: readonly Visibility[] = VISIBILITIES,
): Visibility {
  return form.choice("visibility", "dialogs.visibility", optionsUnder("visibility", modes), initial);
}
