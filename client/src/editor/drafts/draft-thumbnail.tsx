import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { contextOf } from "../../views/surface.ts";
import type { Draft } from "../draft/draft.ts";
import { artOf } from "../easel/picture/art.ts";
import { Lens } from "../easel/picture/lens.ts";
import { MapPainter } from "../easel/picture/map-painter.ts";

const PANE = { width: 400, height: 220 };

/** As the editor draws it, so that one with errors has a picture too. It is painted once it is in sight. */
export function DraftThumbnail({ draft }: { draft: Draft }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!canvas.current || !entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      paint(canvas.current, draft);
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [draft]);
  return <canvas ref={canvas} class="thumbnail" />;
}

function paint(canvas: HTMLCanvasElement, draft: Draft): void {
  const [lens, painter] = [new Lens(), new MapPainter()];
  lens.setMap(draft.grid);
  lens.setPane(PANE, 1);
  const pen = contextOf(Object.assign(canvas, PANE));
  pen.translate(lens.origin.x, lens.origin.y);
  painter.draw(pen, draft.grid, artOf(draft), lens, lens.visible);
  painter.release();
}
