export const Tile = { empty: " ", dirt: ".", steel: "#", brick: "B", rock: "O", diamond: "D" } as const;

/** Dirt that nothing has claimed yet. In a drawing, it leaves the ground as it is. */
const FREE = "~";

/** A cave being drawn, in the tiles of our text format. Whatever claims a cell first keeps it. */
export class Sketch {
  private readonly tiles: string[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.tiles = Array.from({ length: width * height }, (_, at) =>
      this.isInside(at % width, Math.floor(at / width)) ? FREE : Tile.steel,
    );
  }

  /** How many cells there are inside the border. */
  get area(): number {
    return (this.width - 2) * (this.height - 2);
  }

  get rows(): string[] {
    const tiles = this.tiles.join("").replaceAll(FREE, Tile.dirt);
    return Array.from({ length: this.height }, (_, y) => tiles.slice(y * this.width, (y + 1) * this.width));
  }

  at(x: number, y: number): string {
    if (this.isFree(x, y)) return Tile.dirt;
    return this.isInside(x, y) ? this.tiles[y * this.width + x] : Tile.steel;
  }

  count(tile: string): number {
    return this.tiles.filter((each) => (each === FREE ? Tile.dirt : each) === tile).length;
  }

  claim(x: number, y: number, tile: string): void {
    if (this.isFree(x, y)) this.tiles[y * this.width + x] = tile;
  }

  hasRoomFor(left: number, top: number, drawing: readonly string[]): boolean {
    return drawing.every((row, y) => [...row].every((tile, x) => tile === FREE || this.isFree(left + x, top + y)));
  }

  stamp(left: number, top: number, drawing: readonly string[]): void {
    drawing.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) this.claim(left + x, top + y, row[x]);
    });
  }

  private isFree(x: number, y: number): boolean {
    return this.isInside(x, y) && this.tiles[y * this.width + x] === FREE;
  }

  private isInside(x: number, y: number): boolean {
    return x > 0 && y > 0 && x < this.width - 1 && y < this.height - 1;
  }
}
