/**
 * Runs in each tab before the game does. It stands in for the Dice So Nice module with its default settings, and notes
 * each throw in `game.dice3d.shown`. While `game.dice3d.hold()` is in force, dice stay in the air until `land()`.
 */
export function installDiceSoNice() {
  addEventListener("sandboxInit", () => {
    const channel = new BroadcastChannel("dice-so-nice");
    const throws = new Map();
    let landing = Promise.resolve();

    const dice3d = {
      shown: [],
      land() {},
      hold() {
        landing = new Promise((resolve) => (dice3d.land = resolve));
      },
      isEnabled: () => true,
      colorsets: {},
      async addColorset(colorset) {
        dice3d.colorsets[colorset.name] = colorset;
      },
      presets: {},
      addDicePreset(preset, shape) {
        // The module has already guessed a custom term's shape from its faces, and keeps to that.
        const Term = CONFIG.Dice.terms[preset.type.slice(1)];
        dice3d.presets[preset.type] = { ...preset, shape: Term ? `d${new Term({}).faces}` : shape };
      },
      async show(entry) {
        dice3d.shown.push(entry);
        await landing;
        return true;
      },
      async showForRoll(roll, user = game.user, synchronize = false, whisper = null, blind = false, messageId = null) {
        const dice = roll.dice.map(({ faces, results, options }) => ({
          faces,
          options,
          results: results.filter(({ hidden }) => !hidden).map(({ result }) => result),
        }));
        const entry = { user: user?.name, messageId, dice: JSON.parse(JSON.stringify(dice)) };
        if (synchronize) channel.postMessage({ entry, to: whisper?.map((other) => other.id ?? other) });
        return blind ? false : dice3d.show(entry);
      },
      // As in the module, this never resolves once the dice have landed.
      waitFor3DAnimationByMessageID: (id) => throws.get(id) ?? new Promise(() => {}),
    };

    channel.onmessage = ({ data: { entry, to } }) => {
      if (!to?.length || to.includes(game.user.id)) void dice3d.show(entry);
    };

    async function animate(message, rolls) {
      if (!game.dice3d || !message.isContentVisible || !rolls[0]?.dice.length) return;
      const shows = rolls.map((roll) => dice3d.showForRoll(roll, message.author, false, null, false, message.id));
      throws.set(message.id, Promise.all(shows));
      message._dice3danimating = true;
      if (message.sound === CONFIG.sounds.dice) message.sound = null;
      await throws.get(message.id);
      throws.delete(message.id);
      delete message._dice3danimating;
      for (const row of document.querySelectorAll(`[data-message-id="${message.id}"]`))
        row.classList.remove("dsn-hide");
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    }

    Hooks.on("createChatMessage", (message) => message.isRoll && void animate(message, message.rolls));
    Hooks.on("preUpdateChatMessage", (message, changes, options) => {
      if (changes.rolls) options.dsnCountAddedRoll = changes.rolls.length - message.rolls.length;
    });
    Hooks.on("updateChatMessage", (message, _changes, { dsnCountAddedRoll: added }) => {
      if (added > 0) void animate(message, message.rolls.slice(-added));
    });
    Hooks.on(
      "renderChatMessageHTML",
      (message, row) => row.classList.toggle("dsn-hide", throws.has(message.id)) || undefined,
    );
    Hooks.once("ready", () => {
      queueMicrotask(() => Hooks.callAll("diceSoNiceReady", (game.dice3d = dice3d)));
    });
  });
}
