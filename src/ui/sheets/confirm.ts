import { attempt } from "../../host/text.ts";
import { showWindow } from "../windows.ts";

interface Removal {
  title: string;
  question: string;
  /** HTML that follows the question. */
  more?: string;
  /** It is given the prompt's element. */
  remove(prompt: HTMLElement): Promise<unknown>;
}

/** Asks before something is deleted. Foundry's own prompt would open in the main window, however far from a detached sheet. */
export async function confirmRemoval(
  { title, question, more = "", remove }: Removal,
  from: Element,
): Promise<HTMLElement> {
  const dialog: foundry.applications.api.DialogV2 = new foundry.applications.api.DialogV2({
    window: { title },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>${more}`,
    buttons: [
      { action: "yes", label: "FOURFOLD.sheet.yes" },
      { action: "no", label: "FOURFOLD.sheet.no", default: true },
    ],
    submit: async (answer: unknown) => {
      if (answer === "yes") await attempt(() => remove(dialog.element));
    },
  });
  await showWindow(dialog, from);
  return dialog.element;
}
