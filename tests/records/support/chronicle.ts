import { readLine, textFor } from "../../../src/engine/record/chronicle-line.ts";
import { consequencesOf } from "../../../src/engine/record/consequences.ts";
import { t } from "../../../src/host/text.ts";
import { isGM, owns, USERS } from "./game.ts";

/** The card's lines as this user reads them on the sheets, by way of their stored form. */
export function chronicleSeen(game, user) {
  const hidden = game.visibility !== "public";
  const audience = hidden ? { users: USERS.filter((one) => game.reads(one)), gm: false, player: false } : undefined;
  const lines = consequencesOf(game.state, hidden).filter(({ type }) => type === "chronicle");
  return lines.flatMap(({ target, data }) => {
    const reader = { id: user, gm: isGM(user), owner: owns(user, target), isUser: () => true };
    const text = textFor(readLine(JSON.stringify({ ...data, at: 0, audience })), reader);
    return text ? [target, t(text.heading), text.about, ...text.words.map((words) => t(words))].join(" | ") : [];
  });
}
