import type { Level } from "#shared/core/level.ts";
import { parseLevels } from "#shared/games/games.ts";
import { LruCache } from "../caches/lru-cache.ts";
import { CaveMaker } from "./cave-maker.ts";
import { wishOf } from "./wish.ts";

export const MAX_KEPT_CAVES = 256;

/** The endless and daily caves that were asked for last. A room holds on to its own, however many follow. */
export class GeneratedCaves {
  private readonly kept = new LruCache<Level>(MAX_KEPT_CAVES, () => 1);

  constructor(
    private readonly maker: Pick<CaveMaker, "make"> = new CaveMaker(),
    private readonly nowMs = Date.now,
  ) {}

  get(id: string): Level | undefined {
    return this.kept.get(id);
  }

  /** The whole id of the cave that someone asked for, which is then at hand. */
  async find(wanted: string): Promise<string | undefined> {
    const wish = wishOf(wanted, this.nowMs());
    if (!wish) return undefined;
    await this.kept.recall(wish.id, () => this.maker.make(wish.order, wish.isTodays).then(levelIn));
    return wish.id;
  }
}

function levelIn(text: string): Level {
  const [{ level, errors }] = parseLevels(text, "");
  if (!level) throw new Error(`a generated cave is refused: ${errors[0].message}`);
  return level;
}
