import type { JSX } from "preact";
import type { Win } from "../../../progress.ts";
import { type Star, starsOf } from "../../../stars.ts";
import { formatTime, text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";

interface AwardsProps {
  win: Required<Win>;
  /** The best of this browser's earlier wins. */
  before: Win | undefined;
  par: number;
  /** Missing in a game that has no lives. */
  livesSpent: number | undefined;
}

/** The stars of a round that was won, each with what it is for. */
export function Awards({ win, before, par, livesSpent }: AwardsProps): JSX.Element {
  const words = text.stars;
  const stakes = { par, hasLives: livesSpent !== undefined };
  const earlier = starsOf(before, stakes);
  const details: Record<Star["goal"], string> = {
    win: "",
    par: words.againstPar(formatTime(win.seconds), formatTime(par)),
    lives: livesSpent ? words.livesSpent(livesSpent) : "",
  };
  return (
    <ul class="awards">
      {starsOf(win, stakes).map(({ goal, isEarned }, index) => (
        <li key={goal} data-earned={isEarned}>
          <span role="img" aria-label={isEarned ? words.earned : words.missed}>
            <Glyph name="star" />
          </span>
          <b>{words.goals[goal]}</b>
          {details[goal] && <small>{details[goal]}</small>}
          {!isEarned && earlier[index].isEarned && <small class="good">{words.earnedBefore}</small>}
        </li>
      ))}
    </ul>
  );
}
