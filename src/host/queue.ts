export type Queue = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** Runs each job once the one before it has ended, well or badly. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    // The caller is given the failure; the next job only waits for it.
    last = result.catch(() => undefined);
    return result;
  };
}
