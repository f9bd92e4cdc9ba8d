/** Each check returns a line for each fault. None of them uses `src/session`, which is what they judge. */
import { isDeepStrictEqual } from "node:util";
import { replay } from "../../../../src/engine/record/replay.ts";
import { unconverged } from "../../../records/support/convergence.ts";
import { STRANGER } from "../../../../src/engine/record/viewer.ts";
import { pendingStepsOf } from "../../../../src/engine/view/pending.ts";
import type { Archive } from "./archive.ts";
import type { Company } from "./company.ts";

const CURRENCIES = ["portents", "storyPoints", "developmentPoints"];

const charactersOf = ({ table }: Company) => table.stored("Actor").filter(({ type }) => type === "character");
const sum = (ledger, currency) => Object.values(ledger).reduce((all, { amounts }) => all + (amounts[currency] ?? 0), 0);

/** Every tab has the server's moves, in the server's order, and the balances that its ledgers add up to. */
export async function disagreements(company: Company) {
  const actors = charactersOf(company);
  const records = [...company.table.stored("ChatMessage"), ...actors.flatMap(({ items }) => items)];
  const stored = [
    ...records.flatMap(({ _id, system }) => (system.moves ? `${_id} ${JSON.stringify(system.moves)}` : [])),
    ...actors.map(({ _id, system }) => `${_id} ${CURRENCIES.map((one) => sum(system.ledger, one)).join()}`),
  ];
  const held = await company.each((currencies) => {
    const party = game.actors.filter(({ type }) => type === "character");
    const all = [...game.messages, ...party.flatMap(({ items }) => items.contents)];
    return [
      ...all.flatMap(({ id, system }) => (system.moves ? `${id} ${JSON.stringify(system.moves)}` : [])),
      ...party.map(({ id, system }) => `${id} ${currencies.map((one) => system[one]).join()}`),
    ];
  }, CURRENCIES);
  return [...company.tabs].flatMap(({ user }, index) =>
    isDeepStrictEqual(new Set(held[index]), new Set(stored)) ? [] : `disagrees: ${user} differs from the server`,
  );
}

/** A screen that has been patched move by move shows the cards and histories that a fresh one does. */
export async function staleScreens(company: Company) {
  const read = () =>
    [...document.querySelectorAll("#chat .chat-message")].map((card) => {
      const lines = [...card.querySelectorAll(".ff-history li, .ff-waiting, [data-key=notice]")];
      return [card.dataset.messageId, ...lines.map((line) => line.textContent)].join(" | ");
    });
  const faults = [];
  for (const { user, page } of company.tabsOf("Assistant", "Player 1")) {
    const live = await page.evaluate(read);
    await company.table.reload(page);
    const fresh = await page.evaluate(read);
    for (const card of live) if (!fresh.includes(card)) faults.push(`stale: only before ${user} reloaded: ${card}`);
    for (const card of fresh) if (!live.includes(card)) faults.push(`stale: only after ${user} reloaded: ${card}`);
  }
  return faults;
}

/** Who pays what for a move, from the rules. */
function pointChangeOf({ seats }, { move: { seat, kind, data }, before }) {
  if (kind === "judge" && data.award) {
    const { actor } = before.written.find(({ number }) => number === data.number);
    return { actor, amounts: { storyPoints: data.award } };
  }
  if (kind !== "retell" && kind !== "blot") return null;
  const price = !seats[seat].player ? 3 : seats[seat].actor === data.payer.uuid ? 1 : 2;
  return { actor: data.payer.uuid, amounts: { portents: -price } };
}

/** The payments that stand are exactly those of the moves that stand. */
export function imbalances(company: Company, archive: Archive, excused: Set<string>) {
  const faults = archive.rewritten.map((key) => `ledger: ${key} was written twice, differently`);
  const owed = new Map();
  for (const [id, record] of archive.records) {
    const state = replay(record);
    if (!state) faults.push(`damaged: ${id}`);
    for (const step of state?.steps.values() ?? [])
      if (!step.undone) owed.set(step.key, pointChangeOf(record.setup, step));
  }
  for (const { _id, system } of charactersOf(company)) {
    const { ledger } = system;
    if (sum(ledger, "portents") < 0) faults.push(`ledger: ${_id} is overdrawn`);
    for (const [key, stake] of owed) {
      const paid = !ledger[`${key}-refund`] && isDeepStrictEqual(ledger[key]?.amounts, stake?.amounts);
      if (stake?.actor === `Actor.${_id}` && !paid) faults.push(`ledger: the move ${key} stands unpaid`);
    }
    for (const [key, { move, reason }] of Object.entries(ledger)) {
      const pair = [ledger[key], ledger[`${key}-refund`]];
      if (pair[1] && CURRENCIES.some((one) => sum(pair, one))) faults.push(`ledger: ${key} was refunded wrongly`);
      if (!move || pair[1] || owed.has(key) || excused.has(move.card)) continue;
      faults.push(`ledger: the payment ${key} (${reason}) stands without its move`);
    }
  }
  return faults;
}

/** After everyone has pressed all that there is to press, no card waits for anyone. */
export function stuckCards({ table }: Company) {
  const users = table.stored("User").map(({ _id }) => _id);
  return table.stored("ChatMessage").flatMap(({ _id, type, system, whisper }) => {
    const state = type === "card" && replay(system);
    if (!state || (whisper.length > 0 && !whisper.some((id) => users.includes(id)))) return [];
    const waiting = pendingStepsOf(state, { ...STRANGER, gm: true }).map(({ step }) => step.key);
    return waiting.map((of) => `stuck: ${_id} awaits ${of}`);
  });
}

/** Audiences, conditions, chronicles and Tests of Grit are as the records say. */
export function wrongConsequences({ table }: Company, { readers, byHand }: Archive) {
  const stored = { actors: table.stored("Actor"), messages: table.stored("ChatMessage") };
  return unconverged(stored, { firstReaders: (card) => readers.get(card), byHand });
}

/** What a GM has revealed is no leak, but a note or a true name is never revealed. */
export function leaks({ seen }: Company, { records }: Archive) {
  const shows = ({ kind, data }) => (kind === "reveal" && data.what === "all") || (kind === "conceal" && !data.on);
  const revealed = [...records].filter(([, { moves }]) => Object.values(moves).some(shows));
  const isRevealed = ({ word, card }) =>
    revealed.some(([id, { setup }]) =>
      word === "37" ? id === card : [setup.title, setup.seats[0].attribute].includes(word),
    );
  return seen.filter((one) => !isRevealed(one)).map(({ user, word, card }) => `leak: ${user} saw ${word} on ${card}`);
}
