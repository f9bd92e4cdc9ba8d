import { probe } from "./probe.ts";

/** Sounds are noted, not played. */
export const AudioHelper = {
  play({ src }: { src: string }, socketOptions: unknown = false): void {
    if (socketOptions) throw new Error("The sandbox cannot play a sound for other users.");
    probe.sounds.push(src);
  },
};
