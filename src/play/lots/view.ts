import { TIER } from "../../rules/checks.ts";
import { lots } from "../../rules/index.ts";
import { assessmentForm, assessmentLines } from "../assess/assessment.ts";
import type { Character } from "../concealment.ts";
import { addFacts } from "../facts.ts";
import { type Phrase, phrase, signed } from "../phrase.ts";
import type { Intent } from "../procedure.ts";
import { addRollButtons, addRolledUnseen } from "../rolling.ts";
import { type FormSpec, numberIn } from "../scene.ts";
import { attributeOf, checkOf, portentPrice, resolutionOf, type Telling } from "./casting.ts";
import { payersAt, priceWords } from "./moves.ts";
import { chooseCharacter, type LotsScene, writtenResults, type WrittenView } from "./results-view.ts";

const PORTENTS = { retell: { icon: "rotate", throws: [1, 1] }, blot: { icon: "eraser", throws: undefined } };

interface LotsBody {
  sides: number;
  dice: { kind: "weal" | "woe"; face: number | null; replaced: number | null }[];
  blotted: boolean;
  lot: { id: string; word: Phrase; meaning: Phrase | null } | null;
  written: WrittenView[];
}

function addPortents(scene: LotsScene): void {
  const { at } = scene;
  const payers = payersAt(at);
  const price = (payer: Character): Phrase => priceWords(portentPrice(at, payer, at.viewer.id));
  const list = at.proxy ? scene.tools : scene.asides;
  for (const [kind, { icon, throws }] of Object.entries(PORTENTS)) {
    const [first] = payers;
    if (!first || !scene.can(kind)) continue;
    const label = phrase(`lots.${kind}`);
    const intent = (payer: Character): Intent => ({ kind, data: { payer }, throws });
    const form = (): FormSpec => {
      const describe = (payer: Character): Phrase => phrase("lots.payer", { name: payer.name, price: price(payer) });
      const { fields, chosen = first } = chooseCharacter(scene, phrase("lots.whoPays"), payers, describe);
      return {
        fields,
        submit: [scene.move(`${kind}.submit`, label, intent(chosen), { primary: true, price: price(chosen) })],
      };
    };
    if (payers.length === 1) list.push(scene.move(kind, label, intent(first), { icon, price: price(first) }));
    else list.push(scene.form(kind, label, { icon, price: phrase("lots.choosePayer") }, form));
  }
}

function addTryAgain(scene: LotsScene): void {
  const { at } = scene;
  if (at.state.rulings.now.conceal !== "nothing" && at.seat.player) {
    scene.offer(phrase("lots.offer"), { kind: "offer" }, { icon: "hand-holding" });
  }
  if (!scene.can("again")) return;
  const button = scene.form("again", phrase("lots.again"), { icon: "repeat" }, () => {
    const modifier = scene.field("modifier", phrase("lots.modifier"), "0", "number");
    const make = (): Intent => ({ kind: "again", data: { modifier: numberIn(modifier, TIER) }, throws: [1, 1] });
    return {
      fields: [modifier],
      submit: [scene.move("again.submit", phrase("card.roll.lots"), make, { primary: true })],
    };
  });
  (at.proxy ? scene.tools : scene.buttons).push(button);
}

export function lotsView(scene: LotsScene): LotsBody | null {
  const { at, remarks } = scene;
  const { sight, now, difficulty } = at;
  const attribute = attributeOf(at);
  const attack = checkOf(at) === "attack";
  const chance =
    now.telling || difficulty === null ? null : (): number => lots.odds({ attribute, difficulty, attack }).success;
  addFacts(scene, at.rating, chance);
  if (sight.reason && checkOf(at) !== "other") scene.facts.unshift(phrase(`lots.checks.${checkOf(at)}`));
  if (sight.dice && now.telling?.attempt)
    scene.facts.push(phrase("lots.triedAgain", { modifier: signed(now.telling.modifier) }));
  addRollButtons(scene, false);

  const resolution = resolutionOf(at);
  const lot = resolution?.lot ?? null;
  const written = sight.dice ? writtenResults(scene, lot) : [];
  addTryAgain(scene);
  addPortents(scene);
  if (now.blotted) scene.headline = phrase("lots.blotted");
  if (!sight.dice) {
    if (resolution) addRolledUnseen(scene);
    if (sight.outcome && resolution && !resolution.outcome) scene.headline = phrase(`lots.lot.${lot ?? "none"}`);
    return null;
  }
  if (resolution?.decidedBy && sight.difficulty && sight.rating)
    remarks.push(phrase(`lots.decided.${resolution.decidedBy}.${lot}`));
  if (now.assessment) remarks.push(...assessmentLines(now.assessment));
  if (scene.can("assess")) {
    scene.tools.push(
      scene.form("assess", phrase("assess.count"), { icon: "magnifying-glass" }, () =>
        assessmentForm(scene, attribute, null),
      ),
    );
  }
  const face = (telling: Telling | null, kind: "weal" | "woe"): number | null => telling?.[kind] ?? null;
  return {
    sides: at.terms.d12 ? 12 : 4,
    dice: (["weal", "woe"] as const).map((kind) => ({
      kind,
      face: face(now.telling, kind),
      replaced: face(now.replaced, kind),
    })),
    blotted: now.blotted,
    lot: resolution && {
      id: lot ?? "none",
      word: phrase(`lots.lot.${lot ?? "none"}`),
      meaning: lot && phrase(`lots.meaning.${lot}`),
    },
    written,
  };
}
