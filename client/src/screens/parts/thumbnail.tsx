import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { atDifficulty, type Level } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { loadKit } from "../../games/kits.ts";
import { shelf } from "../../sources/shelf.ts";

/** In CSS pixels. A card may stretch it a little. */
const CARD_WIDTH = 200;
const HEIGHT_TO_WIDTH = 11 / 20;
/** A card that is only scrolled or typed past is not worth a request. */
const SETTLE_MS = 60;

export function Thumbnail({ id, difficulty }: { id: string; difficulty: number }): JSX.Element {
  const find = async (): Promise<Level | undefined> => {
    const level = await shelf.fetch(id);
    return level && atDifficulty(level, difficulty);
  };
  return <LevelPicture subject={`${id} ${difficulty}`} find={find} />;
}

interface LevelPictureProps {
  /** When it changes, the picture is painted again. */
  subject: unknown;
  /** With no level, the frame is empty. */
  find: () => Level | undefined | Promise<Level | undefined>;
  /** In CSS pixels. */
  width?: number;
}

/** Its level is found and painted only once it is in sight. */
export function LevelPicture({ subject, find, width = CARD_WIDTH }: LevelPictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let isWanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const paint = async (): Promise<void> => {
      observer.disconnect();
      const level = await find();
      const kit = level && (await loadKit(level.game));
      if (!isWanted || !canvas.current) return;
      const widthPx = width * Math.min(2, window.devicePixelRatio);
      Object.assign(canvas.current, { width: widthPx, height: Math.round(widthPx * HEIGHT_TO_WIDTH) });
      if (level && kit) kit.paintThumbnail(canvas.current, new Match(gameOf(level), level, [0]).state);
    };
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(paint, SETTLE_MS);
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => {
      isWanted = false;
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [subject]);
  return <canvas ref={canvas} class="thumbnail" />;
}
