import type { JSX } from "preact";
import { countEarned, type Star } from "../../stars.ts";
import { text } from "../../text.ts";
import { Glyph } from "./glyph.tsx";

export function StarRow({ stars }: { stars: readonly Star[] }): JSX.Element {
  return (
    <span class="star-row" role="img" aria-label={text.stars.count(countEarned(stars), stars.length)}>
      {stars.map(({ goal, isEarned }) => (
        <span key={goal} data-earned={isEarned} title={text.stars.goals[goal]}>
          <Glyph name="star" />
        </span>
      ))}
    </span>
  );
}
