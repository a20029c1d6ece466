import type { JSX } from "preact";
import { ControlHints } from "../../screens/parts/control-hints.tsx";
import type { Kit } from "../kit.ts";

export function Help({ kit }: { kit: Kit }): JSX.Element {
  return (
    <p class="controls-line">
      <ControlHints controls={kit.controls} />
    </p>
  );
}
