import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_SEATS } from "#shared/core/input.ts";
import { atDifficulty } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import type { LevelListing } from "#shared/net/protocol.ts";
import { shelf } from "../../../sources/shelf.ts";
import { formatNumber, formatTime, levelText, text } from "../../../text.ts";
import { paintThumbnail } from "../../../views/cave/thumbnail.ts";
import { Glyph } from "../../parts/glyph.tsx";

/** In CSS pixels. A card may stretch it a little. */
const THUMBNAIL = { width: 200, height: 110 };
/** A card that is only scrolled or typed past is not worth a request. */
const SETTLE_MS = 60;

interface CaveCardProps {
  level: LevelListing;
  difficulty: number;
  /** Missing unless it has been cleared. */
  best: number | undefined;
  isChosen: boolean;
  onPick: () => void;
}

export function CaveCard({ level, difficulty, best, isChosen, onPick }: CaveCardProps): JSX.Element {
  return (
    <button type="button" class="cave-card" aria-pressed={isChosen} onClick={onPick}>
      <Thumbnail id={level.id} difficulty={difficulty} />
      <bdi>{levelText(level.name)}</bdi>
      <small>{describe(level, difficulty)}</small>
      {best !== undefined && (
        <small class="good">
          <Glyph name="tick" />
          {text.caves.best(formatNumber(best))}
        </small>
      )}
    </button>
  );
}

/** Its level is fetched and painted only once it is in sight. */
function Thumbnail({ id, difficulty }: { id: string; difficulty: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const paint = async (): Promise<void> => {
      observer.disconnect();
      const level = await shelf.fetch(id);
      if (!level || !canvas.current) return;
      const ratio = Math.min(2, window.devicePixelRatio);
      Object.assign(canvas.current, { width: THUMBNAIL.width * ratio, height: THUMBNAIL.height * ratio });
      paintThumbnail(canvas.current, new Match(gameOf(level), atDifficulty(level, difficulty), [0]).state);
    };
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(paint, SETTLE_MS);
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [id, difficulty]);
  return <canvas ref={canvas} class="thumbnail" />;
}

function describe({ difficulties, set, players: { min, max } }: LevelListing, difficulty: number): string {
  const { quota, time } = difficulties[difficulty - 1] ?? difficulties[0];
  const team = min === 1 && max === MAX_SEATS ? [] : [text.caves.team(min === max ? `${min}` : `${min}–${max}`)];
  // In an imported cave, a quota of 0 or less counts back from all that there are.
  const diamonds = set && quota <= 0 ? text.caves.allBut(Math.abs(quota)) : text.caves.quota(quota);
  return [...team, diamonds, formatTime(Math.max(0, time))].join(" · ");
}
