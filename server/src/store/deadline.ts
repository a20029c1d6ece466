import { StoreError } from "./store.ts";

/** Stops waiting for the work, which itself goes on. */
export function within<T>(patienceMs: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new StoreError("it does not answer")), patienceMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
