import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GlyphButton } from "../../screens/parts/glyph.tsx";
import { FrameButton } from "../frame/frame-glyphs.ts";
import { editorText } from "../words.ts";
import { TOOL_KEYS } from "./input/keys.ts";
import { KeysDialog } from "./keys-dialog.tsx";
import { type Lens, ZOOM_STEP } from "./picture/lens.ts";
import { ResizeDialog } from "./resize-dialog.tsx";
import { type Hand, toolsFor } from "./tools/hand.ts";

export function ToolBar({ hand, lens }: { hand: Hand; lens: Lens }): JSX.Element {
  const words = editorText().easel;
  const [dialog, setDialog] = useState<"resize" | "keys">();
  const close = (): void => setDialog(undefined);
  return (
    <div class="tool-bar">
      <fieldset aria-label={words.toolBar}>
        {toolsFor(hand.bench).map((tool) => (
          <FrameButton
            key={tool}
            glyph={tool}
            label={words.tools[tool][0]}
            title={`${words.tools[tool][0]} (${TOOL_KEYS[tool].toUpperCase()})`}
            aria-keyshortcuts={TOOL_KEYS[tool]}
            aria-pressed={tool === hand.choices.tool}
            onClick={() => hand.choose({ tool })}
          />
        ))}
      </fieldset>
      <fieldset aria-label={words.mapBar}>
        <FrameButton glyph="mirrorAcross" label={words.mirrorAcross} onClick={() => hand.mirror("across")} />
        <FrameButton glyph="mirrorDown" label={words.mirrorDown} onClick={() => hand.mirror("down")} />
        <FrameButton glyph="resize" label={words.resize.title} onClick={() => setDialog("resize")} />
      </fieldset>
      <fieldset aria-label={words.viewBar}>
        <FrameButton glyph="minus" label={words.zoomOut} onClick={() => lens.zoom(1 / ZOOM_STEP)} />
        <GlyphButton glyph="plus" label={words.zoomIn} onClick={() => lens.zoom(ZOOM_STEP)} />
        <GlyphButton glyph="fullScreen" label={words.fit} onClick={() => lens.fit()} />
        <GlyphButton glyph="help" label={words.keys.title} onClick={() => setDialog("keys")} />
      </fieldset>
      {dialog === "resize" && <ResizeDialog hand={hand} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
    </div>
  );
}
