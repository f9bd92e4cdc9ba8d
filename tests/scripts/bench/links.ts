import { linkPattern, readLink, strayPattern } from "../../../src/engine/text/link.ts";
import { parse, PROCEDURES } from "../../records/support/commands.ts";
import { inTurns, ratio, type Row } from "./measure.ts";

/** How a link starts, and what is repeated to make it long. */
const SHAPES = {
  "a name": ["/task", " a"],
  "a note": ["/lots Prowess 4 note", " it"],
  options: ["/task Locks 4", ", stress"],
  stakes: ["/task Locks 4 stakes Cut: ", "1"],
  "open quotes": ["/grit Dig", " „a"],
};

/** Milliseconds of CPU, since a reading is too short for the clock on a busy machine. */
function timeReading(page: string) {
  const start = process.cpuUsage();
  for (let count = 0; count < 50; count++) {
    for (const match of page.matchAll(linkPattern(PROCEDURES))) readLink(match, parse);
    Array.from(page.matchAll(strayPattern()));
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / 50;
}

export async function linkRows(): Promise<Row[]> {
  const rows = [];
  for (const [name, [start, piece]] of Object.entries(SHAPES)) {
    const pages = [475, 1900].map((length) => `[[${start}${piece.repeat(length / piece.length)}x]]`);
    const times = await inTurns(
      pages.map((page) => () => timeReading(page)),
      11,
    );
    rows.push(ratio(`Reading a link four times as long: ${name}`, times, 4));
  }
  return rows;
}
