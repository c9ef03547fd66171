import { UsageError } from "../errors.ts";

/** Node's timers stop at 2^31 ms, and a longer one fires at once. */
export const MAX_SECONDS = 2_000_000;

/** A time budget as a timer's delay. One that a timer cannot keep is refused. */
export function budgetMs(name: string, seconds: number): number {
  if (seconds > 0 && seconds <= MAX_SECONDS) return Math.ceil(seconds * 1000);
  throw new UsageError(`${name} must be above 0 and at most ${MAX_SECONDS}, but is ${seconds}`);
}

export function anySignal(...signals: (AbortSignal | undefined)[]): AbortSignal {
  return AbortSignal.any(signals.filter((signal) => signal !== undefined));
}

/** Stops waiting for work that may not heed the signal. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener("abort", onAbort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", onAbort));
  });
}
