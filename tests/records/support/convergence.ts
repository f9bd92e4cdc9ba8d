/** Compares a stored world with what its records say. It uses nothing of `src/session`, which is what it judges. */
import { consequenceId, consequencesOf } from "../../../src/engine/record/consequences.ts";
import { replay } from "../../../src/engine/record/replay.ts";
import "./kinds.ts";

function beyond(these: string[], those: string[]) {
  const left = [...those];
  return these.filter((one) => !left.includes(one) || !left.splice(left.indexOf(one), 1));
}

const isRevealed = ({ rulings }) => rulings.state.revealed === "all";
const lineOf = ({ text }, isPrivate) => `${JSON.stringify(text)} ${isPrivate ? "privately" : "openly"}`;
const cardOf = (isPrivate) => `has a ${isPrivate ? "private" : "public"} card`;

/** What a record calls for, and what the world has of it, as statements that can be compared. */
function compare({ actors, messages, trials }, { _id, uuid, type, system, whisper }, { firstReaders, byHand, met }) {
  const record = replay(system);
  const isPrivate = type === "card" ? firstReaders(_id).length > 0 : system.visibility !== "public";
  const isHidden = isPrivate && !isRevealed(record);
  const [said, found] = [[] as string[], [] as string[]];
  if (type === "card") {
    said.push(`audience: ${(isHidden ? firstReaders(_id) : []).join()}`);
    found.push(`audience: ${whisper.join()}`);
  }
  const all = consequencesOf(record, isHidden);
  for (const one of all) {
    const { target, data } = one;
    const actor = actors.find((some) => some._id === target.split(".")[1]);
    met?.add(one.awaitsReveal ? "awaitsReveal" : one.type);
    if (one.type === "condition" && !one.awaitsReveal && actor)
      said.push(`condition: ${target} has ${consequenceId(_id, one)} ${JSON.stringify(data.features)}`);
    if (one.type === "chronicle" && type === "card" && actor?.type === "character")
      said.push(`chronicle: ${target} has ${lineOf(data, isHidden)}`);
    if (one.type === "knownGear") said.push("gear: it is known");
    if (one.type === "trial" && actor && !byHand.has(data.id)) said.push(`trial: ${target}.Item.${data.id} exists`);
    if (one.type === "trialCard" && (isPrivate || !data.revealed) && !byHand.has(uuid))
      said.push(`trial: it ${cardOf(isPrivate && !data.revealed)}`);
  }
  for (const { _id: actor, effects = [], flags, items = [] } of actors) {
    for (const effect of effects.filter((one) => one.flags?.fourfold?.record === uuid))
      found.push(`condition: Actor.${actor} has ${effect._id} ${JSON.stringify(effect.system.features)}`);
    const lines = Object.entries<string>(flags?.fourfold?.chronicle ?? {});
    for (const line of lines.filter(([key, json]) => json && key.startsWith(_id)).map(([, json]) => JSON.parse(json)))
      found.push(`chronicle: Actor.${actor} has ${lineOf(line, line.audience)}`);
    if (items.some((item) => system.setup.details?.gear?.endsWith(item._id) && !item.system.unassessed))
      found.push("gear: it is known");
  }
  for (const trial of trials.filter((one) => one.system.request === _id && !byHand.has(one._id))) {
    const hasRolled = [...replay(trial.system).steps.values()].some(({ dice }) => dice);
    if (!hasRolled || all.some(({ data }) => data.id === trial._id)) found.push(`trial: ${trial.uuid} exists`);
  }
  for (const message of messages.filter((one) => one.system.trial === uuid && !byHand.has(uuid)))
    found.push(`trial: it ${cardOf(message.whisper.length)}`);
  return [
    ...beyond(said, found).map((one) => `${one}: ${uuid} calls for this in vain`),
    ...beyond(found, said).map((one) => `${one}: ${uuid} does not call for this`),
  ];
}

/**
 * A line for each fault. `firstReaders` gives a card's whisper as it was posted. `byHand` has the id of each Test of Grit
 * that a user has deleted, and the UUID of each whose card they have.
 */
export function unconverged({ actors, messages }, known) {
  const trials = actors.flatMap(({ _id, items = [] }) =>
    items.filter(({ type }) => type === "trial").map((item) => ({ ...item, uuid: `Actor.${_id}.Item.${item._id}` })),
  );
  const cards = messages
    .filter(({ type }) => type === "card")
    .map((one) => ({ ...one, uuid: `ChatMessage.${one._id}` }));
  return [...cards, ...trials].flatMap((one) =>
    compare({ actors, messages, trials }, one, { byHand: new Set(), ...known }),
  );
}
