import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LevelListing } from "#shared/net/protocol.ts";
import type { Kit } from "../../../games/kit.ts";
import type { Progress } from "../../../progress.ts";
import { countEarned, stakesOf, starsOf } from "../../../stars.ts";
import { isolated, levelText, text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import { areTogether } from "./search.ts";

interface GroupHeadingProps {
  kit: Kit;
  first: LevelListing;
  /** All of them, since a heading also counts those that a filter hides. */
  levels: readonly LevelListing[];
  progress: Progress;
}

/** Of a chapter, of a set, or of the levels that are in neither. */
export function GroupHeading({ kit, first, levels, progress }: GroupHeadingProps): JSX.Element {
  const { set, chapter } = first;
  const group = useMemo(() => levels.filter((level) => areTogether(level, first)), [levels, first]);
  if (set) {
    return (
      <>
        <h3>{text.picker.credit(isolated(set.name), set.author && isolated(set.author))}</h3>
        {group.length < set.size && <p class="quiet">{text.picker.partOfSet(group.length, set.size)}</p>}
      </>
    );
  }
  if (!chapter) return <h3>{text.games[kit.id].loose}</h3>;
  const stars = group.flatMap((level) => starsOf(progress.get(level.id), stakesOf(kit, level)));
  return (
    <div class="chapter">
      <h3>
        <bdi>{levelText(chapter)}</bdi>
      </h3>
      {stars.length > 0 && (
        <span role="img" aria-label={text.stars.count(countEarned(stars), stars.length)}>
          <Glyph name="star" />
          {countEarned(stars)} / {stars.length}
        </span>
      )}
    </div>
  );
}
