import { useLayoutEffect, useMemo } from "preact/hooks";
import { dropFocusFromButton } from "../../../input/focus.ts";
import { listenToGamepads } from "../../../input/gamepads.ts";
import { listenToKeys } from "../../../input/keyboard.ts";
import { SignalControls } from "../../../input/signal-controls.ts";
import type { SignalView } from "../../../views/signals/signal-view.ts";
import type { Room } from "../room.ts";
import { RoomSender } from "../signals/room-sender.ts";

/** Gives the controls of each player at this screen, and feeds them keys and gamepads while `isOn`. */
export function useSteering(
  { source, own }: Room,
  view: SignalView,
  isOn: boolean,
): readonly SignalControls<RoomSender>[] {
  const players = useMemo(
    () => own.map((_, rank) => new SignalControls(new RoomSender(source, rank, view))),
    [source, view, own.length],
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
