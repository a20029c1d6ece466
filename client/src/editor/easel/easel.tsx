import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { listenToClipboard } from "./input/clipboard.ts";
import { listenToKeys } from "./input/keys.ts";
import { listenToPointers } from "./input/pointers.ts";
import { Palette } from "./palette.tsx";
import { artOf } from "./picture/art.ts";
import { Lens } from "./picture/lens.ts";
import { keepPicture } from "./picture/picture.ts";
import { StatusLine } from "./status-line.tsx";
import { ToolBar } from "./tool-bar.tsx";
import { Hand } from "./tools/hand.ts";
import "./easel.css";

/** The picture, with its tools and its palette. */
export function Easel({ bench }: { bench: Workbench }): JSX.Element {
  const [hand, lens] = useMemo(() => [new Hand(bench), new Lens()] as const, [bench]);
  const canvas = useRef<HTMLCanvasElement>(null);
  // The bars are drawn again only when one of these changes, and not for each cell of a stroke.
  const [choices, setChoices] = useState(hand.choices);
  const [art, setArt] = useState(() => artOf(bench.draft));
  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const stops = [
      hand.follow(),
      hand.listen(() => setChoices(hand.choices)),
      bench.listen(() => setArt(artOf(bench.draft))),
      keepPicture(canvas.current, hand, lens),
      listenToPointers(canvas.current, hand, lens),
      listenToKeys(canvas.current, hand, lens),
      listenToClipboard(hand, lens),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [hand]);
  return (
    <div class="easel">
      <ToolBar hand={hand} lens={lens} />
      <Palette game={bench.draft.game} art={art} chosen={choices.tile} onChoose={(tile) => hand.choose({ tile })} />
      <div class="map">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it makes a screen reader pass the arrows on */}
        <canvas
          ref={canvas}
          role="application"
          tabIndex={0}
          aria-label={editorText().easel.map}
          data-tool={choices.tool}
        />
      </div>
      <StatusLine hand={hand} />
    </div>
  );
}
