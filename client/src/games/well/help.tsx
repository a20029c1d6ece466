import type { JSX } from "preact";
import { ControlHints } from "../../screens/parts/control-hints.tsx";

export function Help(): JSX.Element {
  return (
    <p class="controls-line">
      <ControlHints />
    </p>
  );
}
