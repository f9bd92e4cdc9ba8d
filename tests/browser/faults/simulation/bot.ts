import { seeded } from "../../../records/support/random.ts";

/** Runs in each tab before the system does. `bot` then plays there through the buttons on the screen. */
function installBot(makeRandom: typeof seeded, patience: number) {
  const [setTimer, clearTimer] = [setTimeout.bind(window), clearTimeout.bind(window)];
  const waits = new Set();
  // A mover waits this long for the keepers, which would be most of the run. So their clocks go faster.
  const WAIT = 2700;
  const speed = WAIT / patience;
  window.setTimeout = (job, delay) => {
    if (delay !== WAIT) return setTimer(job, delay > 1000 && delay < WAIT ? delay / speed : delay);
    const timer = setTimer(() => (waits.delete(timer), job()), patience);
    waits.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => (waits.delete(timer), clearTimer(timer));
  addEventListener("sandboxInit", () =>
    Object.defineProperty(game.time, "serverTime", { get: () => Date.now() * speed }),
  );
  // Nobody is watching, and laying out seven screens costs more than playing.
  addEventListener("sandboxInit", () => (document.body.style.display = "none"));

  const FINISHING = /:(roll|pick|pickFor|spend|spendFor|scene|decline\.\d+|assess\.send|begin)$/;
  const sightings = new Map();
  const tidied = new Set();
  const pause = (milliseconds) => new Promise((resolve) => setTimer(resolve, milliseconds));
  const cards = () => [...document.querySelectorAll("#chat .chat-message")];
  const buttonsOf = (card) => [...card.querySelectorAll("[data-act]:enabled")];
  let random;

  /** A secret names the players who may know it. 37 is a number to beat that is only ever concealed. */
  const secret = (actors = []) => {
    const readers = game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));
    return ["SECRET", random.whole(0, 1e9), ...readers.map(({ id }) => id)].join("_");
  };

  function look(html, card) {
    if (game.user.isGM) return;
    for (const word of html.match(card ? /\b37\b(?!%)|(SECRET|NEVER)\w*/g : /(SECRET|NEVER)\w*/g) ?? []) {
      if (!word.includes(game.user.id)) sightings.set(`${word} ${card}`, { word, card, user: game.user.name });
    }
  }

  function press(button) {
    for (const field of button.closest(".ff-form")?.querySelectorAll("input, textarea") ?? []) {
      if (field.value) continue;
      field.value = field.closest(".ff-is-number") ? String(random.whole(0, 3)) : "So it goes";
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const click = () => button.click();
    // The card redraws with what was typed before the press is read.
    return pause(0).then(click);
  }

  function pressAny() {
    const live = cards().filter((card) => buttonsOf(card).length > 0);
    // The newest cards draw a crowd, so moves race.
    const card = random.pick(random.odds(0.5) ? live.slice(-3) : live);
    if (!card) return;
    look(card.querySelector(".ff-card").outerHTML, card.dataset.messageId);
    const buttons = buttonsOf(card).filter((button) => !button.matches('[data-act$=":tools"][aria-pressed=true]'));
    const primary = buttons.filter((button) => button.matches('.ff-primary, [data-act$=":undo"]'));
    const button = random.pick(primary.length > 0 && random.odds(0.8) ? primary : buttons);
    return button && press(button);
  }

  /** Left to chance, a form that takes several presses in the right order is hardly ever sent. */
  async function fillIn(form: "risk" | "again") {
    const opener = random.pick([...document.querySelectorAll(`#chat [data-act$=":${form}"]:enabled`)]);
    if (!opener) return form === "risk" ? post("grit") : post("again");
    const card = opener.closest(".ff-card");
    if (opener.ariaPressed !== "true") await press(opener);
    for (const act of [":face.", `:${form}.submit`]) {
      await pause(10);
      const button = random.pick([...card.querySelectorAll(`.ff-form [data-act*="${act}"]:enabled`)]);
      if (button) await press(button);
    }
  }

  /** Keeps a condition or takes one back, or else brings a fight nearer to one. */
  function pursueCondition() {
    const buttons = cards().flatMap(buttonsOf);
    const offers = buttons.filter(({ dataset: { act } }) => /:condition\.(?!.*token)/.test(act));
    const steps = buttons.filter(({ dataset: { act } }) => /:(pick|spend)(For)?$/.test(act));
    const button = random.pick(offers.length > 0 && random.odds(0.5) ? offers : steps);
    return button ? press(button) : post("fight");
  }

  /** A 1 on the WOE die, with the attribute enough, allows Try again. */
  async function castWoe(casting) {
    const faces = [random.next(), 0.99];
    CONFIG.Dice.randomUniform = () => faces.shift() ?? random.next();
    await game.system.api.roll.lots({ ...casting, difficulty: 1 });
  }

  /** A call fails, in our own words, if its character is deleted while it is under way. */
  function unlessDeleted(actor, call) {
    return call.catch((error) => {
      if (game.actors.has(actor.id) || !/got there first|has been deleted/.test(error.message)) throw error;
    });
  }

  function post(aim?: "grit" | "again" | "fight") {
    const { roll, request, assess } = game.system.api;
    const party = game.actors.filter(({ type }) => type === "character");
    const npc = game.actors.find(({ type }) => type === "npc");
    const actor = random.pick(party.filter(({ isOwner }) => isOwner));
    const actors = party.filter((one) => one === actor || random.odds(0.5));
    const visibility = random.pick(["public", "public", "public", "gm", "blind", "self"]);
    const number = random.pick([0, 1, 2, 3]);
    const [pool, lots, task] = ["Force", "Prowess", "Locks"].map((attribute) => ({ actor, attribute, visibility }));
    const ask = (procedure, attribute, more) => request({ procedure, actors, attribute, note: "NEVER_note", ...more });
    const grit = () =>
      unlessDeleted(actor, roll.grit({ actor, visibility, task: visibility === "public" ? "Swim" : secret([actor]) }));
    const fight = () => roll.pool({ ...pool, visibility: undefined, focus: 5, opposition: npc, effect: "Bolt" });
    if (actor && aim) return { grit, fight, again: () => castWoe(lots) }[aim]();
    const anyones = [
      () => roll.pool({ ...pool, focus: 3, burden: 2, opposition: number, effect: "Bolt" }),
      () => roll.pool({ ...pool, focus: 2, visibility: undefined, opposition: random.pick([npc, ...party]) }),
      () => roll.lots({ ...lots, difficulty: number }),
      () => roll.lots({ ...lots, difficulty: npc, attack: true }),
      () => roll.task({ ...task, level: number + 2 }),
      grit,
      () => assess({ ...lots, target: "A door", minutes: 10 }),
    ];
    const gms = [
      () => ask("pool", "Force", { difficulty: 37, conceal: "difficulty" }),
      () => ask("pool", "Force", { difficulty: number }),
      () => ask("lots", "Prowess", { difficulty: number, conceal: "reason", title: secret() }),
      () => ask("lots", "Prowess", { difficulty: number, audience: "asked", title: secret(actors) }),
      () => ask("task", "Locks", { difficulty: number + 2, conceal: "everything", title: secret() }),
      () => ask("task", "Locks", { difficulty: number + 2 }),
      () => ask("grit", undefined, { audience: "asked", title: secret(actors) }),
      () => roll.lots({ actor: npc, attribute: secret(), visibility: "gm", traceless: random.odds(0.3) }),
    ];
    return actor && random.pick(game.user.isGM ? gms : anyones)();
  }

  async function convert() {
    const { sheet } = random.pick(game.actors.filter(({ type, isOwner }) => type === "character" && isOwner)) ?? {};
    if (!sheet || sheet.rendered) return;
    await sheet.render({ force: true });
    // An earlier turn, or the character's deletion, may have closed it meanwhile.
    if (!sheet.rendered) return;
    look(sheet.element.outerHTML);
    random.pick([...sheet.element.querySelectorAll("[data-action=convert]")]).click();
    await sheet.close({ animate: false });
  }

  /** Foundry complains when two users delete one thing, so a bot deletes only its own cards, and none that an undo may delete. */
  function tidy() {
    const trialOn = ({ system }) => system.trial && fromUuidSync(system.trial, { strict: false });
    const isOwn = ({ author, isAuthor }) => (author ? isAuthor : game.user.name === "Assistant");
    const isSafe = (trial, { whisper }) =>
      !trial || (trial.system.hasRolled && !whisper.length === (trial.system.visibility === "public"));
    const own = game.messages.filter((one) => isOwn(one) && isSafe(trialOn(one), one) && !tidied.has(one.id));
    const card = random.odds(0.7) ? own[0] : random.pick(own);
    if (!card || bot.isSecondTab) return;
    tidied.add(card.id);
    const trial = game.user.isGM && trialOn(card);
    // This is Foundry's own call, which rejects if the character is deleted while it is under way.
    const unlessGone = (error) => {
      if (game.actors.has(trial.actor.id)) throw error;
    };
    return Promise.all([card.delete(), trial && trial.delete().catch(unlessGone)]);
  }

  function award() {
    const actor = random.pick(game.actors.filter(({ type }) => type === "character"));
    const amounts = { portents: random.whole(1, 15), storyPoints: random.whole(0, 1) };
    return unlessDeleted(actor, game.system.api.award(actor, amounts));
  }

  function choose() {
    if (random.odds(game.messages.size < 8 ? 0.3 : 0.05)) return post;
    if (random.odds(game.messages.size > 14 ? 0.15 : 0.005)) return tidy;
    if (game.user.isGM && random.odds(0.06)) return award;
    if (random.odds(0.12)) return pursueCondition;
    if (!game.user.isGM && random.odds(0.16)) return () => fillIn(random.pick(["risk", "again"]));
    return random.odds(0.005) ? convert : pressAny;
  }

  globalThis.bot = {
    waits,
    async play(seed, turns) {
      random = makeRandom(seed);
      CONFIG.Dice.randomUniform = random.next;
      for (let turn = 0; turn < turns && game.socket.connected; turn++) {
        // Not awaited: a lost connection never answers.
        Promise.resolve(choose()()).catch(reportError);
        await Promise.race([sandbox.idle(), pause(100)]);
        // Pressing faster than the keeper can answer would make little but timeouts.
        do await pause(random.whole(0, 30));
        while (waits.size > 1 && game.socket.connected);
      }
    },
    /** Takes one step towards the end of each card. Returns whether there was any to take. */
    async finish() {
      const buttons = cards().flatMap((card) => {
        const blocked = card.querySelector('[data-act$=":spend"]:disabled')?.dataset.act.replace("spend", "clear");
        const next = ({ dataset: { act } }) => act === blocked || FINISHING.test(act);
        return buttonsOf(card).find(next) ?? [];
      });
      random ??= makeRandom(0);
      await Promise.all(buttons.map(press));
      return buttons.length > 0;
    },
    /** What this tab has been shown and told since it was last asked. */
    report() {
      const told = sandbox.notifications.splice(0).map(({ text }) => text);
      for (const card of document.querySelectorAll("#chat .ff-card")) {
        look(card.outerHTML, card.closest(".chat-message").dataset.messageId);
      }
      look([document.body.outerHTML, ...told].join(" "));
      const seen = [...sightings.values()];
      sightings.clear();
      return { told, seen };
    },
  };
}

/** `patience` is how long a mover waits for an answer, in milliseconds. */
export function botScript(patience: number) {
  return `(${installBot.toString()})(${seeded.toString()}, ${patience});`;
}
