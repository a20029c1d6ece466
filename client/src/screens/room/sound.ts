import { useLayoutEffect } from "preact/hooks";
import { RoundSound } from "../../audio/round-sound.ts";
import type { Room } from "./room.ts";

export function useSound({ source, kit }: Room): void {
  useLayoutEffect(() => {
    const sound = new RoundSound(source, kit);
    const stopWatching = source.watchers.add(sound);
    let request = requestAnimationFrame(function update(): void {
      request = requestAnimationFrame(update);
      sound.update();
    });
    return () => {
      cancelAnimationFrame(request);
      stopWatching();
      sound.close();
    };
  }, [source, kit]);
}
