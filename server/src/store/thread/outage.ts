const RECHECK_MS = 2000;

/** Tells the host once that the database has failed, and once that it is back. */
export class Outage {
  private state: "none" | "reading" | "saving" = "none";
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly place: string,
    private readonly tellHost: (message: string) => void,
    private readonly check: () => Promise<void>,
  ) {}

  begin(reason: string, wasSaving: boolean): void {
    if (this.state === "none") {
      this.tellHost(
        `Cannot use ${this.place}: ${reason}. Play goes on, and saving resumes by itself once that is put right.`,
      );
      this.recheckSoon();
    }
    if (this.state !== "saving") this.state = wasSaving ? "saving" : "reading";
  }

  end(): void {
    if (this.state !== "none") this.tellHost(`Runs are being saved again, in ${this.place}.`);
    this.forget();
  }

  forget(): void {
    this.state = "none";
    clearTimeout(this.timer);
  }

  /** A full disk can still be read, so once a save has failed, only a save shows that all is well. */
  private recheckSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.check().then(
        () => this.state === "reading" && this.end(),
        () => this.state !== "none" && this.recheckSoon(),
      );
    }, RECHECK_MS).unref();
  }
}
