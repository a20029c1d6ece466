// Drafts that start from a level by its id: a shipped one, the host's, a generated one or a published one.

import { generatedKindOf } from "#shared/games/cave/generator/ids.ts";
import { isCaveId } from "#shared/net/caves.ts";
import { Refused } from "../../api.ts";
import { problemOf } from "../../problem.ts";
import { shelf } from "../../sources/shelf.ts";
import { withSetting } from "../draft/draft.ts";
import type { Beginning, Obstacle } from "./beginning.ts";
import { offersIn } from "./from-text.ts";

/** A level that someone made is a remix, and credited. A published cave's own author may `revise` it instead. */
export async function fromLevel(wanted: string, { isRevision = false } = {}): Promise<Beginning | Obstacle> {
  const id = await shelf.order(wanted).catch((error: unknown) => {
    const isMissing = error instanceof Refused && [404, 410].includes(error.status);
    // The shipped levels are part of the page.
    if (!(error instanceof Refused) && shelf.levels.has(wanted)) return wanted;
    return { obstacle: isMissing ? "noSuchLevel" : problemOf(error) } as const;
  });
  if (typeof id !== "string") return id;
  const level = shelf.levels.get(id);
  const offers = level ? offersIn(level.text, level.name) : ({ obstacle: "noSuchLevel" } as const);
  const made = "obstacle" in offers ? offers : offers[0].open(1);
  if ("obstacle" in made) return made;
  if (generatedKindOf(id)) return { ...made, isUntouched: true };
  if (isRevision && isCaveId(id)) return { ...made, isUntouched: true, lineage: { versionOf: id } };
  return { ...made, isUntouched: true, lineage: { remixOf: id }, draft: withSetting(made.draft, "author", "") };
}
