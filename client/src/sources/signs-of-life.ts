const GAP_MS = 5000;

/** Notices that someone is at the screen, even in a menu or as the other of two who share it. */
export class SignsOfLife {
  private toldAtMs = -Infinity;
  private readonly listening = new AbortController();

  /** `tell` is called at most every few seconds. */
  constructor(private readonly tell: () => void) {
    for (const type of ["keydown", "pointerdown", "click", "wheel"]) {
      window.addEventListener(type, () => this.note(), { signal: this.listening.signal, capture: true, passive: true });
    }
  }

  note(): void {
    if (performance.now() - this.toldAtMs < GAP_MS) return;
    this.toldAtMs = performance.now();
    this.tell();
  }

  stop(): void {
    this.listening.abort();
  }
}
