import { dequal } from "dequal";
import { LIMITS } from "../../../engine/limits.ts";
import { totalValue } from "../../../engine/record/modifier.ts";
import type { Circumstance } from "../../../engine/situation-types.ts";
import { type Phrase, phrase, signed, verbatim } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import type { Button, ButtonStyle, Field } from "../../../engine/view/controls.ts";
import { grit } from "../../../rules/index.ts";
import { mustered } from "./state.ts";
import { BOXES, type Course, type Muster, type TrialBuilder } from "./types.ts";

export interface MusterView {
  editable: boolean;
  total: number;
  /** What the GM has added or taken away. */
  correction: string | null;
  /** The soul's floor of 3 is what holds the total up. */
  floored: boolean;
  boxes: { label: Phrase; words?: string | undefined; worth: string; ticked: boolean; button: Button | null }[];
  lines: { label: Phrase; worth: string; field: Field | null; remove: Button | null }[];
  add: Button[];
}

interface Drafted {
  muster: Muster;
  /** What a move should carry: the muster if it differs from the stored one, else null. */
  changed(): Muster | null;
  view: MusterView;
}

function lineLabel(value: number): Phrase {
  return phrase(value > 0 ? "grit.advantage" : "grit.disadvantage");
}

function lineView({ name, value }: Circumstance): { label: Phrase; worth: string } {
  return { label: name ? verbatim(name) : lineLabel(value), worth: signed(value) };
}

/** The muster as it stands in this viewer's draft, until the first die fixes it. */
export function mustering(builder: TrialBuilder, { muster: stored, given, correction }: Course): Drafted {
  const editable = builder.can("muster");
  const drafted = editable ? builder.drafted("muster") : undefined;
  const base = drafted ? (JSON.parse(drafted) as Muster) : stored;
  const fields = base.lines.map(({ name, value }, index) => builder.field(`line.${index}`, lineLabel(value), name));
  const lines = editable ? base.lines.map(({ value }, index) => ({ name: fields[index]!.value, value })) : base.lines;
  const muster = { ticked: base.ticked, lines };
  const change = (name: string, label: Phrase, next: Partial<Muster>, style?: ButtonStyle): Button | null => {
    const names = (next.lines ?? []).map((line, index) => [`line.${index}`, line.name] as const);
    const values = { muster: JSON.stringify({ ...muster, ...next }), ...Object.fromEntries(names) };
    return editable ? builder.choice(name, label, values, style) : null;
  };
  const boxes = BOXES.map((box) => {
    const ticked = muster.ticked.includes(box);
    const label = phrase(`grit.boxes.${box}`);
    const next = BOXES.filter((other) => (other === box ? !ticked : muster.ticked.includes(other)));
    return {
      label,
      words: builder.sight.facts.words?.[box],
      worth: signed(grit.BOXES[box]),
      ticked,
      button: change(`box.${box}`, label, { ticked: next }),
    };
  });
  const total = mustered(muster, given);
  const plain = muster.ticked.reduce((sum, box) => sum + grit.BOXES[box], 0) + totalValue([...lines, ...given]);
  const add = [1, -1].flatMap((value) => {
    const style = { icon: value > 0 ? "plus" : "minus", disabled: lines.length >= LIMITS.lines };
    return change(`add.${value}`, lineLabel(value), { lines: [...lines, { name: "", value }] }, style) ?? [];
  });
  // The GM's lines are boxes that stay ticked.
  const givenBoxes = given.map((line) => ({ ...lineView(line), ticked: true, button: null }));
  const ownLines = lines.map((line, index) => {
    const others = { lines: lines.toSpliced(index, 1) };
    const remove = change(`remove.${index}`, phrase("grit.removeLine"), others, { icon: "xmark" });
    return { ...lineView(line), field: editable ? fields[index]! : null, remove };
  });
  return {
    muster,
    changed() {
      const clean = { ticked: muster.ticked, lines: lines.map(({ name, value }) => ({ name: readText(name), value })) };
      return dequal(clean, stored) || !editable ? null : clean;
    },
    view: {
      editable,
      total: total + correction,
      correction: correction ? signed(correction) : null,
      floored: total > plain,
      boxes: [...(editable ? boxes : boxes.filter(({ ticked }) => ticked)), ...givenBoxes],
      lines: ownLines,
      add,
    },
  };
}
