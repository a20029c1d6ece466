import type { Level } from "#shared/core/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { Quarry } from "./quarry.ts";
import { type WantedCave, wishOf } from "./wish.ts";

export const MAX_KEPT_CAVES = 256;

/** The endless and daily caves that were asked for last. A room holds on to its own, however many follow. */
export class GeneratedCaves {
  /** The one that was asked for longest ago comes first. */
  private readonly kept = new Map<string, Level>();
  private readonly underWay = new Map<string, Promise<Level>>();

  constructor(
    private readonly quarry: Pick<Quarry, "make"> = new Quarry(),
    private readonly nowMs = Date.now,
  ) {}

  get(id: string): Level | undefined {
    return this.kept.get(id);
  }

  /** The whole id of the cave that someone asked for, which is then at hand. */
  async find(wanted: string): Promise<string | undefined> {
    const wish = wishOf(wanted, this.nowMs());
    if (!wish) return undefined;
    const level = this.kept.get(wish.id) ?? (await (this.underWay.get(wish.id) ?? this.make(wish)));
    this.kept.delete(wish.id);
    this.kept.set(wish.id, level);
    const [oldest] = this.kept.keys();
    if (this.kept.size > MAX_KEPT_CAVES) this.kept.delete(oldest);
    return wish.id;
  }

  private make({ id, order, isTodays }: WantedCave): Promise<Level> {
    const level = this.quarry
      .make(order, isTodays)
      .then(levelIn)
      .finally(() => this.underWay.delete(id));
    this.underWay.set(id, level);
    return level;
  }
}

function levelIn(text: string): Level {
  const [{ level, errors }] = parseLevels(text, "");
  if (!level) throw new Error(`a generated cave is refused: ${errors[0].message}`);
  return level;
}
