// Waiting that a signal can end.

type Reject = (reason: unknown) => void;

/** One listener serves all calls on a signal, since Node takes more than ten for a leak. */
const waiters = new WeakMap<AbortSignal, Set<Reject>>();

function waitersOf(signal: AbortSignal): Set<Reject> {
  const known = waiters.get(signal);
  if (known) return known;
  const all = new Set<Reject>();
  waiters.set(signal, all);
  signal.addEventListener("abort", () => all.forEach((reject) => reject(signal.reason)));
  return all;
}

/** As `promise`, unless the signal comes first. */
export function unlessAborted<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const all = waitersOf(signal).add(reject);
    promise.then(resolve, reject).finally(() => all.delete(reject));
    signal.throwIfAborted();
  });
}
