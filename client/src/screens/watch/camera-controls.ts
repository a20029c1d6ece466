// The ways to choose a camera besides its button: a key, or a tap on a player.

import { useLayoutEffect } from "preact/hooks";
import type { Player } from "#shared/net/protocol.ts";
import { belongsToPage } from "../../input/keyboard.ts";
import { distance, placeOfCell } from "../../views/geometry.ts";
import type { Room } from "../room/room.ts";
import type { Cameras } from "./cameras.ts";

export const CAMERA_KEYS = { whole: "KeyW", director: "KeyD" } as const;
// How far a tap may miss by, whichever is more.
const REACH_CELLS = 2.5;
const REACH_CSS_PX = 30;

export function useCameraControls(room: Room, cameras: Cameras): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (belongsToPage(event)) return;
      if (event.code === CAMERA_KEYS.whole) cameras.choose("whole");
      if (event.code === CAMERA_KEYS.director) cameras.choose("director");
      const player = room.lobby.players.find(({ seat }) => event.code === `Digit${seat + 1}`);
      if (player) cameras.choose(player);
    };
    const onClick = (event: MouseEvent): void => {
      const player =
        event.target instanceof Element && event.target.closest(".picture") && tapped(room, cameras, event);
      if (player) cameras.choose(player);
    };
    const listening = new AbortController();
    window.addEventListener("keydown", onKeyDown, listening);
    window.addEventListener("click", onClick, listening);
    return () => listening.abort();
  });
}

function tapped({ kit, state, lobby }: Room, { view, operator }: Cameras, event: MouseEvent): Player | undefined {
  const ratio = window.devicePixelRatio;
  const at = view.cellAt({ x: event.offsetX * ratio, y: event.offsetY * ratio });
  if (at === undefined) return undefined;
  const reach = Math.max(REACH_CELLS, (REACH_CSS_PX * ratio) / (operator.cellPx || Infinity));
  const gapTo = ({ seat }: Player): number =>
    distance(placeOfCell(state, at), placeOfCell(state, kit.geography.cellOfSeat(state, seat)));
  const near = lobby.players.filter((player) => gapTo(player) <= reach);
  return near.sort((a, b) => gapTo(a) - gapTo(b)).at(0);
}
