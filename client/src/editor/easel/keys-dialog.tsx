import type { JSX } from "preact";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { FrameGlyph } from "../frame/frame-glyphs.ts";
import { editorText } from "../words.ts";
import { TOOL_KEYS } from "./input/keys.ts";
import { TOOLS } from "./tools/hand.ts";

export function KeysDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { keys, tools } = editorText().easel;
  return (
    <Dialog title={keys.title} class="editor-keys" onClose={onClose}>
      <dl>
        {TOOLS.map((tool) => (
          <div key={tool}>
            <dt>
              <FrameGlyph name={tool} />
              {tools[tool][0]} <kbd>{TOOL_KEYS[tool].toUpperCase()}</kbd>
            </dt>
            <dd>{tools[tool][1]}</dd>
          </div>
        ))}
        {keys.rows.map(([press, effect]) => (
          <div key={press}>
            <dt>{press}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
