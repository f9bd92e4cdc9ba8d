import { view } from "../game/dom.ts";
import { game } from "../game/globals.ts";
import { DialogV2 } from "./dialog.ts";

const pathForm = view(
  `<div><label class="form-group">Path <input type="text" name="path" value="{{current}}"></label></div>`,
);

/** Asks for a path. The sandbox has no files to browse. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(readonly options: { current?: string; callback?: (path: string) => unknown } = {}) {}

  async browse(): Promise<void> {
    if (!game.user.can("FILES_BROWSE")) return;
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown =>
      this.options.callback?.((form as HTMLFormElement).querySelector("input")?.value ?? "");
    void DialogV2.prompt({ window: { title: "Choose an image" }, content: pathForm(this.options), ok: { callback } });
  }
}
