import { t } from "../../host/text.ts";
import { isTrial, type RecordDocument } from "../../models/record-models.ts";
import { Board } from "./board.ts";
import { listen } from "./controls.ts";
import { cardElement, drawCard } from "./draw.ts";

const boards = new Map<string | null, Board>();

function boardOf(document: RecordDocument): Board {
  const board = boards.get(document.uuid) ?? new Board(document);
  boards.set(document.uuid, board);
  return board;
}

/** A live copy of a record's card, for the chat log or any window. */
export async function mountCard(document: RecordDocument): Promise<HTMLElement> {
  const board = boardOf(document);
  const element = cardElement();
  await board.add(element);
  listen(board, element);
  return element;
}

export async function mountNotice(notice: string): Promise<HTMLElement> {
  return Object.assign(cardElement(), { innerHTML: await drawCard(null, { notice }) });
}

/** `keys` are the moves that have just been stored. */
export async function refreshCard(document: RecordDocument, keys: string[], created = false): Promise<void> {
  const board = created ? boardOf(document) : boards.get(document.uuid);
  // An unlinked token's items are made anew on each change.
  if (board) board.document = document;
  await board?.catchUp(keys, created);
  // A request shows how its trials ended, so it waits for their dice too.
  const request = isTrial(document) && game.messages.get(document.system.request);
  if (request) await boards.get(request.uuid)?.paint();
}

export function dropCard({ uuid, documentName }: RecordDocument): void {
  if (documentName === "Item") void boards.get(uuid)?.close(t("grit.deleted"));
  boards.delete(uuid);
}

/** For a change that is not in any record: who is online, or who owns what. */
export function repaintCards(): void {
  for (const board of boards.values()) if (board.isShown) void board.paint();
}
