import { cpus } from "node:os";
import { clickRows } from "./clicks.ts";
import { campaignRows, clearingRows, loginRows } from "./campaign.ts";
import { fightRows } from "./fight.ts";
import { heightRows } from "./heights.ts";
import { keeperRows } from "./keeper.ts";
import { linkRows } from "./links.ts";
import { crowdRows, logRows, sizeRows } from "./growth.ts";
import { makingRows } from "./making.ts";
import { oddsRows } from "./odds.ts";
import { prepRows } from "./prep.ts";
import { panelRows } from "./panel.ts";
import { writeUpRows } from "./write-up.ts";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const PARTS = {
  clicks: clickRows,
  making: makingRows,
  fight: fightRows,
  panel: panelRows,
  heights: heightRows,
  keeper: keeperRows,
  odds: oddsRows,
  links: linkRows,
  log: logRows,
  login: loginRows,
  campaign: campaignRows,
  clearing: clearingRows,
  size: sizeRows,
  crowd: crowdRows,
  prep: prepRows,
  writeUp: writeUpRows,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!names.every((name) => Object.hasOwn(PARTS, name)))
  throw new Error(`The parts are ${Object.keys(PARTS).join(", ")}.`);

for (const measure of names.map((name) => PARTS[name])) {
  for (const { what, measured, budget = "", met } of await measure()) {
    console.log(
      `${what.padEnd(54)}${measured.padEnd(36)}${budget.padEnd(15)}${met === false ? "MISSED" : met ? "ok" : ""}`,
    );
    if (met === false) process.exitCode = 1;
  }
}
