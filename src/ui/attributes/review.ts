/** The step between editing the lists and saving them: what would change on whom, as lines to tick. */
import { type AttributeChange, withoutTwins } from "../../engine/text/attribute-changes.ts";
import { listAfter, unedited } from "../../engine/text/attribute-list.ts";
import { figure, Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { attributeListSetting, isCarryUnfinished, UNFINISHED_CARRY } from "../../models/attribute-lists.ts";
import { isNpc } from "../../models/items.ts";
import { gameIds, inUse, switchOf } from "../../models/procedures.ts";
import {
  carryAttributes,
  type Difference,
  differencesFrom,
  type Holder,
  type ListEdits,
  noteOutdatedEffects,
  shareOf,
} from "../../session/actors/carry-attributes.ts";
import { type RuleChange, ruleChangeWords } from "./setting-file.ts";

/** A tick, or the id of the attribute that Effects are pointed at. */
export type Choice = boolean | string;

interface Line {
  /** The name of its field. */
  key: string;
  kind: (typeof KINDS)[number];
  label: string;
  isNew: boolean;
  /** The names of those whom it would change. */
  reached: string[];
  /** Those who already have another attribute of that name. */
  blocked: string[];
}

/** Named on one line, before "and 5 more". */
const NAMES_SHOWN = 12;

const KINDS = ["rename", "add", "addToNpc", "give", "attacks", "describe", "order", "remove", "repoint"] as const;

function kindOf({ kind }: AttributeChange, { holder, held }: Difference): Line["kind"] {
  if (kind !== "add") return kind;
  if (isNpc(holder)) return "addToNpc";
  return held.length ? "add" : "give";
}

function keyOf(change: AttributeChange, difference: Difference): string {
  const kind = kindOf(change, difference);
  const subject = ["give", "describe", "order"].includes(kind) ? "" : (change.listed?.id ?? "");
  const from = change.kind === "rename" ? change.from : "";
  return [difference.procedure, kind, subject, from].map(encodeURIComponent).join("/");
}

function labelOf(change: AttributeChange, difference: Difference): string {
  const { name = "", rating = 0, attacks } = change.listed ?? {};
  const kind = change.kind === "attacks" && !attacks ? "attacksNoMore" : kindOf(change, difference);
  const from = change.kind === "rename" ? change.from : "";
  return t(`attributes.changes.${kind}`, { name, from, rating: figure(rating), fallback: t("sheet.fallback") });
}

/** Deletions start unticked, and so do differences that are older than this edit, which may be deliberate. */
function startsTicked(change: AttributeChange, difference: Difference): boolean {
  const kind = kindOf(change, difference);
  if (kind === "add" || kind === "attacks" || kind === "order") return change.isNew;
  return kind === "rename" || kind === "describe";
}

function namesIn({ kind, effects }: AttributeChange, holder: Holder): string[] {
  const name = holder?.token
    ? t("attributes.token", { name: holder.token.name })
    : (holder?.name ?? t("attributes.items"));
  return kind === "repoint" ? effects.map((effect) => t("attributes.effectOf", { effect: effect.name, name })) : [name];
}

function shortened(names: string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).join(t("input.comma"));
  return names.length > NAMES_SHOWN ? t("attributes.more", { names: shown, count: names.length - NAMES_SHOWN }) : shown;
}

export class ListReview {
  /** For each change to actors that the GM is shown, by the key of its line. */
  readonly #suggested = new Map<string, Choice>();
  readonly #byHand: ReadonlyMap<string, Choice>;
  /** The GM's choices for a carry that was cut short. */
  readonly #resumed = new Map(Object.entries(UNFINISHED_CARRY.value));
  /** Of every game's list. */
  readonly #edits: ListEdits;
  /** The games whose list is to be stored. */
  readonly #edited: string[];
  readonly #rules: RuleChange[];
  readonly #differences: Difference[];

  constructor(edits: ListEdits, edited: string[], rules: RuleChange[], byHand: ReadonlyMap<string, Choice>) {
    this.#byHand = byHand;
    this.#edits = edits;
    this.#edited = edited;
    this.#rules = rules;
    this.#differences = differencesFrom(edits);
    for (const difference of this.#differences) {
      for (const change of shareOf(difference, this.#offered(difference))) {
        const key = keyOf(change, difference);
        if (!this.#suggested.get(key))
          this.#suggested.set(key, this.#resumed.get(key) ?? startsTicked(change, difference));
      }
    }
  }

  /** Whether anything but the lists and the rules could change. */
  get reachesActors(): boolean {
    return this.#suggested.size > 0;
  }

  get #tickedRules(): RuleChange[] {
    return this.#rules.filter(({ setting }) => this.#byHand.get(setting.name) ?? true);
  }

  context(): object {
    const games = [...this.#edits].map(([procedure, edit]) => {
      const { list } = listAfter(edit);
      const lines = this.#linesOf(procedure).map(({ reached, blocked, ...line }) => {
        const choice = this.#choiceAt(line.key);
        const targets = line.kind === "repoint" && list.map(({ id, name }) => ({ id, name, chosen: id === choice }));
        return { ...line, ticked: choice === true, targets, reached: shortened(reached), blocked: shortened(blocked) };
      });
      return {
        title: t(`sheet.procedures.${procedure}`),
        list:
          this.#edited.includes(procedure) &&
          (list.map(({ name }) => name).join(t("input.comma")) || t("attributes.empty")),
        lines: lines.filter(({ isNew }) => isNew),
        earlier: lines.filter(({ isNew, kind }) => !isNew && kind !== "addToNpc"),
        // Most NPCs do without most attributes, so these are folded away.
        lacking: lines.filter(({ isNew, kind }) => !isNew && kind === "addToNpc"),
      };
    });
    return {
      rules: this.#rules.map((rule) => ({
        key: rule.setting.name,
        label: ruleChangeWords(rule),
        ticked: this.#tickedRules.includes(rule),
      })),
      games: games.filter(({ list, lines, earlier, lacking }) => list || [lines, earlier, lacking].flat().length),
    };
  }

  /** Throws a Problem if the ticks cannot be saved. */
  check(): void {
    if (!gameIds().some((id) => this.#willBeInUse(id))) throw new Problem("welcome.none");
  }

  /** The choices are stored first and cleared last, so a save that is cut short says so, and is offered again as it was. */
  async save(onProgress: (done: number) => void): Promise<void> {
    const carried = [...this.#suggested.keys()].map((key) => [key, this.#choiceAt(key)] as const);
    if (carried.some(([, choice]) => choice)) await UNFINISHED_CARRY.set(Object.fromEntries(carried));
    await noteOutdatedEffects(this.#edits);
    await Promise.all(this.#edited.map((id) => attributeListSetting(id).set(listAfter(this.#edits.get(id)!))));
    // After the lists, since a game that is switched on hands out its own.
    await Promise.all(this.#tickedRules.map(({ setting, value }) => setting.set(value)));
    await carryAttributes(this.#edits, (difference) => this.#chosen(difference), onProgress);
    await noteOutdatedEffects(new Map([...this.#edits].map(([id, edit]) => [id, unedited(listAfter(edit))])));
    if (isCarryUnfinished()) await UNFINISHED_CARRY.set({});
  }

  /** A change that the GM was not shown is never made. */
  #choiceAt(key: string): Choice {
    const suggested = this.#suggested.get(key);
    return suggested !== undefined && (this.#byHand.get(key) ?? suggested);
  }

  #willBeInUse(procedure: string): boolean {
    const rule = this.#tickedRules.find(({ setting }) => setting.name === switchOf(procedure).name);
    return rule ? rule.value === true : inUse(procedure);
  }

  /** Of a game that is off, only a character who already has some attributes is offered more. */
  #offered({ holder, procedure, held, changes }: Difference): AttributeChange[] {
    const takesPart = this.#willBeInUse(procedure) || (held.length > 0 && !isNpc(holder));
    return changes.filter(({ kind }) => kind !== "add" || takesPart);
  }

  #chosen(difference: Difference): AttributeChange[] {
    return this.#offered(difference).flatMap((change) => {
      const choice = this.#choiceAt(keyOf(change, difference));
      if (change.kind !== "repoint") return choice ? change : [];
      const listed = difference.list.find(({ id }) => id === choice);
      return listed ? { ...change, listed } : [];
    });
  }

  #linesOf(procedure: string): Line[] {
    const lines = new Map<string, Line>();
    for (const difference of this.#differences.filter((one) => one.procedure === procedure)) {
      const { holder, held } = difference;
      const chosen = this.#chosen(difference);
      const possible = withoutTwins(held, chosen);
      const blocked = chosen.filter((one) => !possible.includes(one)).map((one) => keyOf(one, difference));
      const byKey = Map.groupBy(shareOf(difference, this.#offered(difference)), (change) => keyOf(change, difference));
      for (const [key, changes] of byKey) {
        const change = changes[0]!;
        if (!this.#suggested.has(key)) continue;
        const line = lines.get(key) ?? {
          key,
          kind: kindOf(change, difference),
          label: labelOf(change, difference),
          isNew: !!this.#resumed.get(key),
          reached: [],
          blocked: [],
        };
        line.isNew ||= changes.some(({ isNew }) => isNew);
        line[blocked.includes(key) ? "blocked" : "reached"].push(...namesIn(change, holder));
        lines.set(key, line);
      }
    }
    return [...lines.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  }
}
