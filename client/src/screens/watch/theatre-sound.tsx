import { useEffect } from "preact/hooks";
import { wakeUnasked } from "../../audio/speaker.ts";
import type { Room } from "../room/room.ts";
import { useSound } from "../room/sound.ts";
import { watchOptionsOf } from "./options.ts";

export function TheatreSound({ room }: { room: Room }): null {
  useSound(room);
  // Streaming software makes no gesture, and needs none.
  useEffect(() => void (watchOptionsOf(location.search).isBare && wakeUnasked()), []);
  return null;
}
