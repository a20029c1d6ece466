// A timer is two variables: the jiffies that it had left, and the cave's time when it began to run.

/** Four days, which is as good as for ever and leaves room in 32 bits. */
const LONGEST = 2 ** 30 - 1;
const STOPPED = -1;

/** Leaves it stopped. */
export function setTimer(vars: Int32Array, timer: number, jiffies: number): void {
  vars[timer] = withinLimits(jiffies);
  vars[timer + 1] = STOPPED;
}

/** A timer that is running already is left alone. */
export function runTimer(vars: Int32Array, timer: number, since: number): void {
  if (vars[timer + 1] === STOPPED) vars[timer + 1] = since;
}

export function shortenTimer(vars: Int32Array, timer: number, jiffies: number): void {
  vars[timer] = withinLimits(vars[timer] - jiffies);
}

export function timeLeft(vars: Int32Array, timer: number, now: number): number {
  const since = vars[timer + 1];
  // In 32 bits, as the variables are, the difference is right even where the cave's time has wrapped round.
  return since === STOPPED ? vars[timer] : Math.max(0, vars[timer] - ((now - since) | 0));
}

function withinLimits(jiffies: number): number {
  return Math.min(Math.max(0, jiffies), LONGEST);
}
