import { useLayoutEffect, useMemo } from "preact/hooks";
import { Controls } from "../../../input/controls.ts";
import { dropFocusFromButton } from "../../../input/focus.ts";
import { listenToGamepads } from "../../../input/gamepads.ts";
import { listenToKeys } from "../../../input/keyboard.ts";
import type { Room } from "../room.ts";

/** Gives the controls of each player at this screen, and feeds them keys and gamepads while `isOn`. */
export function useSteering({ source, own }: Room, isOn: boolean): readonly Controls[] {
  const players = useMemo(
    () => own.map((_, rank) => new Controls((buttons) => source.press(rank, buttons))),
    [source, own.length],
  );
  useLayoutEffect(() => {
    if (!isOn || players.length === 0) return undefined;
    // The button that began the round, or that a dialog hands the focus back to, would take the grab key for itself.
    setTimeout(dropFocusFromButton);
    const stops = [listenToKeys(players), listenToGamepads(players)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isOn, players]);
  return players;
}
