import type { Catalogue, Level } from "#shared/core/level.ts";
import { findLevelId } from "./catalogue.ts";

/** Every level that a room of this server may play. */
export class Library {
  constructor(readonly catalogue: Catalogue) {}

  /** A level that is at hand. */
  get(id: string): Level | undefined {
    return this.catalogue.get(id);
  }

  /** The ids of the listed levels, in the order that they are played. */
  keys(): Iterable<string> {
    return this.catalogue.keys();
  }

  /** The id of the level that someone asked for, which is then at hand. */
  async find(wanted: string): Promise<string | undefined> {
    return findLevelId(this.catalogue, wanted);
  }
}
