/** The step between editing a list and saving it: what would change on whom, as lines to tick. */
import { type AttributeChange, withoutTwins } from "../../engine/text/attribute-changes.ts";
import type { ListEdit } from "../../engine/text/attribute-list.ts";
import { figure } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributeListSetting } from "../../models/attribute-lists.ts";
import { isNpc } from "../../models/items.ts";
import { type ActorChanges, carryAttributes, changesToActors } from "../../session/actors/carry-attributes.ts";

interface Line {
  /** The name of its tick box. */
  key: string;
  label: string;
  ticked: boolean;
}

/** Actors named on one line, before "and 5 more". */
const NAMES_SHOWN = 12;

const KINDS = ["rename", "add", "addToNpc", "attacks", "describe", "order", "remove"];

function labelOf({ kind, listed, held }: AttributeChange, toNpc: boolean): string {
  if (kind === "order" || kind === "describe") return t(`attributes.changes.${kind}`);
  const { name, rating, attacks } = listed;
  if (kind === "rename") return t("attributes.changes.rename", { from: held.name, name });
  if (kind === "attacks")
    return t(attacks ? "attributes.changes.attacks" : "attributes.changes.attacksNoMore", { name });
  if (kind === "remove") return t("attributes.changes.remove", { name });
  return t(toNpc ? "attributes.changes.addToNpc" : "attributes.changes.add", {
    name,
    rating: figure(rating),
    fallback: t("sheet.fallback"),
  });
}

function namesOf(actors: Set<Actor.Implementation>): string {
  const names = [...actors].map(({ name, token }) => (token ? t("attributes.token", { name: token.name }) : name));
  const shown = names.slice(0, NAMES_SHOWN).join(t("input.comma"));
  return names.length > NAMES_SHOWN ? t("attributes.more", { names: shown, count: names.length - NAMES_SHOWN }) : shown;
}

export class ListReview {
  /** The lines that the GM has been shown, and whether each is ticked. */
  readonly ticks = new Map<string, boolean>();

  constructor(
    readonly procedure: string,
    readonly edit: ListEdit,
  ) {}

  /** As the world now stands. */
  lines(): object[] {
    const lines = new Map<string, Line & { reached: Set<Actor.Implementation>; blocked: Set<Actor.Implementation> }>();
    for (const { actor, held, changes } of changesToActors(this.procedure, this.edit)) {
      const offered = changes.map((change) => ({ change, line: this.#lineOf(change, actor) }));
      const chosen = offered.filter(({ line }) => line.ticked).map(({ change }) => change);
      const possible = withoutTwins(held, chosen);
      for (const { change, line } of offered) {
        const entry = lines.get(line.key) ?? { ...line, reached: new Set(), blocked: new Set() };
        entry[line.ticked && !possible.includes(change) ? "blocked" : "reached"].add(actor);
        lines.set(line.key, entry);
        this.ticks.set(line.key, line.ticked);
      }
    }
    const rank = ({ key }: Line): number => KINDS.indexOf(key.split(".")[1] ?? "");
    return [...lines.values()]
      .sort((a, b) => rank(a) - rank(b))
      .map(({ reached, blocked, ...line }) => ({ ...line, reached: namesOf(reached), blocked: namesOf(blocked) }));
  }

  /** The list goes first: if the rest is cut short, saving the list again offers what is left. */
  async save(): Promise<void> {
    const list = this.edit.entries.map(({ now }) => now);
    await attributeListSetting(this.procedure).set({ list });
    const chosen = changesToActors(this.procedure, this.edit).map(({ actor, held, changes }): ActorChanges => {
      const ticked = changes.filter((change) => this.ticks.get(this.#lineOf(change, actor).key));
      return { actor, held, changes: withoutTwins(held, ticked) };
    });
    await carryAttributes(this.procedure, list, chosen);
  }

  /** Nothing is deleted unasked, and an attribute that someone has done without is not pressed on them. */
  #lineOf(change: AttributeChange, actor: Actor.Implementation): Line {
    const toNpc = change.kind === "add" && isNpc(actor);
    const label = labelOf(change, toNpc);
    const key = [this.procedure, toNpc ? "addToNpc" : change.kind, label].join(".");
    const usual = change.kind === "add" ? change.isNew && !toNpc : change.kind !== "remove";
    return { key, label, ticked: this.ticks.get(key) ?? usual };
  }
}
