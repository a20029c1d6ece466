import type { Catalogue, Level } from "#shared/core/level.ts";
import { GeneratedCaves } from "../endless/generated-caves.ts";
import { findLevelId } from "./catalogue.ts";

/** Every level that a room of this server may play. */
export class Library {
  private readonly generated = new GeneratedCaves();

  constructor(readonly catalogue: Catalogue) {}

  /** A level that is at hand. */
  get(id: string): Level | undefined {
    return this.catalogue.get(id) ?? this.generated.get(id);
  }

  /** The ids of the listed levels, in the order that they are played. */
  keys(): Iterable<string> {
    return this.catalogue.keys();
  }

  /** The id of the level that someone asked for, which is then at hand. An endless or daily cave is made first. */
  async find(wanted: string): Promise<string | undefined> {
    return findLevelId(this.catalogue, wanted) ?? this.generated.find(wanted);
  }
}
