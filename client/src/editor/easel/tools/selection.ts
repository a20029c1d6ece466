import { type Box, clamp, type Point } from "../../../views/geometry.ts";
import type { Grid } from "../../draft/grid.ts";
import { type Axis, cleared, mirrored, pieceOf, withPiece } from "./pieces.ts";

/** A part of the map that floats over the rest: moving it on brings back what it covered. It is never changed. */
export class Selection {
  readonly box: Box;
  /** The map with the piece on it. */
  readonly grid: Grid;

  private constructor(
    private readonly under: Grid,
    readonly piece: Grid,
    { x, y }: Point,
  ) {
    const { width, height } = piece;
    this.box = { x: clamp(x, 0, under.width - width), y: clamp(y, 0, under.height - height), width, height };
    this.grid = withPiece(under, piece, this.box);
  }

  static of(grid: Grid, box: Box): Selection {
    return new Selection(cleared(grid, box), pieceOf(grid, box), box);
  }

  /** A piece that is larger than the map is cut to fit. */
  static pasted(grid: Grid, piece: Grid, corner: Point): Selection {
    const size = { width: Math.min(piece.width, grid.width), height: Math.min(piece.height, grid.height) };
    return new Selection(grid, pieceOf(piece, { x: 0, y: 0, ...size }), corner);
  }

  get without(): Grid {
    return this.under;
  }

  moved(dx: number, dy: number): Selection {
    return new Selection(this.under, this.piece, { x: this.box.x + dx, y: this.box.y + dy });
  }

  mirrored(axis: Axis): Selection {
    return new Selection(this.under, mirrored(this.piece, axis), this.box);
  }

  /** The copy goes beside the original where there is room, so that both can be seen. */
  duplicated(): Selection {
    const { grid, box } = this;
    const { x, y, width, height } = box;
    const corners = [
      { x: x + width, y },
      { x, y: y + height },
      { x: x - width, y },
      { x, y: y - height },
    ];
    const isInside = (to: Point): boolean =>
      to.x > 0 && to.y > 0 && to.x + width < grid.width && to.y + height < grid.height;
    return new Selection(grid, this.piece, corners.find(isInside) ?? box);
  }
}
