import { scatter } from "../scatter.ts";
import { ROCK_SHAPES, rockVariant } from "./sprites/rock.ts";

/** Which rock is which, and how far each has turned. One that has never moved follows from its cell. */
export class Rocks {
  /** A shape and a count of quarter turns, plus one so that 0 can mean unmoved. */
  private readonly byCell: Uint8Array;

  constructor(cellCount: number) {
    this.byCell = new Uint8Array(cellCount);
  }

  /** Rocks that move at once. Each turns a quarter for every cell that it goes sideways. */
  carry(moves: readonly { readonly from: number; readonly to: number; readonly across: number }[]): void {
    const carried = moves.map(({ from }) => this.rockAt(from));
    for (const [index, { to, across }] of moves.entries()) {
      this.byCell[to] = 1 + (carried[index] & ~3) + ((carried[index] + across) & 3);
    }
  }

  /** `offsetX` is how far from its cell the rock is drawn, and so how much of its turn is still to come. */
  variantAt(at: number, offsetX: number): number {
    const rock = this.rockAt(at);
    return rockVariant(rock >> 2, (rock & 3) + offsetX);
  }

  private rockAt(at: number): number {
    return this.byCell[at] ? this.byCell[at] - 1 : scatter(at) % (4 * ROCK_SHAPES);
  }
}
