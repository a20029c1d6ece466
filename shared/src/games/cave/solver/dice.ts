/** The search's own luck, apart from the cave's: a 32-bit xorshift, which is the same everywhere. */
export class Dice {
  private bits = 0x2545f491;

  /** From 0 to n - 1. */
  below(n: number): number {
    this.bits ^= this.bits << 13;
    this.bits ^= this.bits >>> 17;
    this.bits ^= this.bits << 5;
    return (this.bits >>> 2) % n;
  }

  oneIn(n: number): boolean {
    return this.below(n) === 0;
  }

  /** Below 2 to the power of `bits`, and as likely to be small as to be large in its number of digits. */
  mostlySmall(bits: number): number {
    return this.below(1 << this.below(bits + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }
}
