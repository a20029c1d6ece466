/** An answer that is worked out once in a while, however many ask for it. */
export class Recent<Answer> {
  private last: { readonly answer: Answer; readonly atMs: number } | undefined;

  constructor(private readonly workOut: () => Answer) {}

  within(maxAgeMs: number): Answer {
    const nowMs = performance.now();
    if (!this.last || nowMs - this.last.atMs >= maxAgeMs) this.last = { answer: this.workOut(), atMs: nowMs };
    return this.last.answer;
  }
}
