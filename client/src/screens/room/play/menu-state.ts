import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../room.ts";

interface MenuState {
  readonly isOpen: boolean;
  open(): void;
  close(): void;
  /** Leaves the menu for the picker, and the round as it is. */
  pickLevel(): void;
}

/** The menu pauses a round that nobody else is playing, for as long as it is open. It never hides the start of one. */
export function useMenu(room: Room, onPickLevel: () => void): MenuState {
  const { phase, countdown } = room.lobby;
  const [isOpen, setOpen] = useState(false);
  const hasPaused = useRef(false);
  const dismiss = (): void => {
    hasPaused.current = false;
    setOpen(false);
  };

  // A countdown cannot be paused, so the pause may have to wait for the round to begin.
  const mayPause = isOpen && room.weLead && room.weAreAlone && phase === "playing";
  useLayoutEffect(() => {
    if (!mayPause) return;
    hasPaused.current = true;
    room.command({ type: "pause" });
  }, [mayPause]);
  useLayoutEffect(() => void (countdown > 0 && dismiss()), [countdown > 0]);
  // Whoever sits down or stands up wants to see the game.
  useLayoutEffect(dismiss, [room.own.length > 0]);

  return {
    isOpen,
    open: () => setOpen(true),
    close(): void {
      if (hasPaused.current) room.command({ type: "resume" });
      dismiss();
    },
    pickLevel(): void {
      dismiss();
      onPickLevel();
    },
  };
}
