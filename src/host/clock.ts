/**
 * The date by the server's clock, in milliseconds since 1970, so that what different people write sorts rightly.
 * `serverTime` alone is no date: it counts from the world's launch, which `lastPlayed` holds.
 */
export function serverDate(): number {
  return Math.round(Date.parse(game.world.lastPlayed ?? "") + game.time.serverTime) || Date.now();
}

/** A message's `timestamp` may be by its poster's clock. */
export function postedAt({ _stats, timestamp }: ChatMessage.Implementation): number {
  return _stats.createdTime ?? timestamp ?? 0;
}
