import { useLayoutEffect, useMemo } from "preact/hooks";
import { dropFocusFromButton } from "../../../input/focus.ts";
import { listenToGamepads } from "../../../input/gamepads.ts";
import { listenToKeys } from "../../../input/keyboard.ts";
import { swallowRunOn } from "../../../input/run-on.ts";
import { takesSwipes } from "../../../input/scheme.ts";
import { SignalControls } from "../../../input/signal-controls.ts";
import { listenToSwipes } from "../../../input/swipes.ts";
import type { SignalView } from "../../../views/signals/signal-view.ts";
import type { Room } from "../room.ts";
import { RoomSender } from "../signals/room-sender.ts";

/** Gives the controls of each player at this screen, and feeds them keys, gamepads and swipes while `isOn`. */
export function useSteering(
  { source, own, lobby, kit: { controls } }: Room,
  view: SignalView,
  isOn: boolean,
): readonly SignalControls<RoomSender>[] {
  const players = useMemo(
    () => own.map((_, rank) => new SignalControls(new RoomSender(source, rank, view), controls)),
    [source, view, controls, own.length],
  );
  useLayoutEffect(() => {
    if (!isOn || players.length === 0) return undefined;
    // The button that began the round, or that a dialog hands the focus back to, would take the grab key for itself.
    setTimeout(dropFocusFromButton);
    const stops = [listenToKeys(players, controls), listenToGamepads(players, controls.gamepad)];
    if (takesSwipes(controls)) stops.push(listenToSwipes(players));
    return () => {
      for (const stop of stops) stop();
    };
  }, [isOn, players]);
  const hasEnded = lobby.phase === "ended" && lobby.countdown === 0;
  useLayoutEffect(() => (hasEnded && controls.isRapid ? swallowRunOn() : undefined), [hasEnded, controls]);
  return players;
}
