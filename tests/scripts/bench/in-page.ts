/** Each of these runs in a tab and returns the milliseconds until the result is on the page and laid out. */

export async function timeSheet(uuid: string) {
  const { sheet } = await fromUuid(uuid);
  const start = performance.now();
  await sheet.render({ force: true });
  sheet.element.getBoundingClientRect();
  const time = performance.now() - start;
  await sheet.close({ animate: false });
  return time;
}

export async function timeDrawing(id: string) {
  const message = game.messages.get(id);
  const start = performance.now();
  // Throws away the played-out state, as any update does.
  message.prepareData();
  const element = document.querySelector("#chat .chat-log").appendChild(await message.renderHTML());
  element.getBoundingClientRect();
  const time = performance.now() - start;
  element.remove();
  return time;
}

/** From a click on a card's button to the card's next change, by way of the keeper. */
export async function timeMove([id, act]: string[]) {
  const card = document.querySelector(`#chat [data-message-id="${id}"] .ff-card`);
  const changed = new Promise((resolve) => {
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(card, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  const start = performance.now();
  card.querySelector(`[data-act="${act}"]`).click();
  await changed;
  if (card.querySelector(".ff-opened")) throw new Error(`${act} opened a form, and made no move.`);
  card.getBoundingClientRect();
  return performance.now() - start;
}

/** From an API call, or a Shift-click on the open sheet, to the new card. */
export async function timeRoll([uuid, procedure, attribute, by]: string[]) {
  const actor = await fromUuid(uuid);
  const log = document.querySelector("#chat .chat-log");
  const posted = new Promise((resolve) => {
    new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(log, { childList: true });
  });
  const tile = [...(actor.sheet.element?.querySelectorAll("[data-action=roll]") ?? [])].find((one) =>
    one.textContent.includes(attribute),
  );
  const start = performance.now();
  if (by === "sheet") tile.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  else void game.system.api.roll[procedure](procedure === "grit" ? { actor, task: attribute } : { actor, attribute });
  await posted;
  log.getBoundingClientRect();
  return performance.now() - start;
}

/** Draws the GM's open panel anew. */
export async function timePanel() {
  const panel = foundry.applications.instances.get("fourfold-party");
  const start = performance.now();
  await panel.render();
  panel.element.getBoundingClientRect();
  return performance.now() - start;
}
