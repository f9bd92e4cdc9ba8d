import { VISIBILITIES, type Visibility } from "../../play/terms.ts";
import { type Form, worded } from "./form.ts";

export function visibilityField(
  form: Form,
  initial: Visibility,
  modes: readonly Visibility[] = VISIBILITIES,
): Visibility {
  return form.choice("visibility", "dialogs.visibility", worded("visibility", modes), initial);
}
