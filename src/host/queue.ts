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

/** One queue for each key. */
export function createQueues(): <Result>(key: string, job: () => Promise<Result>) => Promise<Result> {
  const queues = new Map<string, Queue>();
  return (key, job) => {
    const queue = queues.get(key) ?? createQueue();
    queues.set(key, queue);
    return queue(job);
  };
}
