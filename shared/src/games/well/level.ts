import type { Level } from "../../core/level.ts";

/** Its width and height are those of the well for one player. */
export interface WellLevel extends Level {
  /** Only rows with rubble in them count toward the quota. */
  readonly isDig: boolean;
  /** From 1. */
  readonly pace: number;
  /** The cells of the lowest rows as they are drawn, from the top. May be empty. */
  readonly drawn: readonly (readonly number[])[];
  /** Rows of rubble to lay by chance, where none are drawn. */
  readonly rubbleRows: number;
}
