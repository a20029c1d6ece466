import type { ComponentChildren, JSX } from "preact";
import type { Room } from "../room/room.ts";
import { Stage } from "../room/stage.tsx";

interface TheatreProps {
  room: Room;
  /** Nothing to press: for streaming software and embedding. */
  isBare?: boolean;
  /** Buttons at the end of the top bar. */
  actions?: ComponentChildren;
  /** What lies over the picture. */
  overlay?: ComponentChildren;
  /** A bar below the picture. */
  children?: ComponentChildren;
}

/** A round for people who only watch, whether it is live or a replay. */
export function Theatre({ room, isBare = false, actions, overlay, children }: TheatreProps): JSX.Element {
  return (
    <main class="play" data-game={room.kit.id}>
      <header class="hud">
        <dl class="stats">
          <room.kit.Stats room={room} />
        </dl>
        {!isBare && <div class="hud-buttons">{actions}</div>}
      </header>
      <Stage room={room} purpose="watching">
        {overlay}
      </Stage>
      {children}
    </main>
  );
}
