/** Call once at start-up. */
export function listenForFirstTouch(): void {}
