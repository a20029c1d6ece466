import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { atDifficulty } from "#shared/core/level.ts";
import { gameOf } from "#shared/games/games.ts";
import { Match } from "#shared/net/match.ts";
import { loadKit } from "../../../games/kits.ts";
import { shelf } from "../../../sources/shelf.ts";

/** In CSS pixels. A card may stretch it a little. */
const THUMBNAIL = { width: 200, height: 110 };
/** A card that is only scrolled or typed past is not worth a request. */
const SETTLE_MS = 60;

/** Its level is fetched and painted only once it is in sight. */
export function Thumbnail({ id, difficulty }: { id: string; difficulty: number }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const paint = async (): Promise<void> => {
      observer.disconnect();
      const level = await shelf.fetch(id);
      const kit = level && (await loadKit(level.game));
      if (!level || !kit || !canvas.current) return;
      const ratio = Math.min(2, window.devicePixelRatio);
      Object.assign(canvas.current, { width: THUMBNAIL.width * ratio, height: THUMBNAIL.height * ratio });
      kit.paintThumbnail(canvas.current, new Match(gameOf(level), atDifficulty(level, difficulty), [0]).state);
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
