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

/** One queue for each key, kept only while it has jobs. */
export function createQueues(): <Result>(key: string, job: () => Promise<Result>) => Promise<Result> {
  const lanes = new Map<string, { queue: Queue; jobs: number }>();
  return (key, job) => {
    const lane = lanes.get(key) ?? { queue: createQueue(), jobs: 0 };
    lanes.set(key, lane);
    lane.jobs++;
    return lane.queue(job).finally(() => {
      if (--lane.jobs === 0) lanes.delete(key);
    });
  };
}
