import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CaveSound } from "../../audio/cave-sound.ts";
import type { RoomSource } from "../../sources/source.ts";
import { levelText } from "../../text.ts";
import { Loading, Notice } from "../notice.tsx";
import { useTitle } from "../parts/title.ts";
import { LobbyScreen } from "./lobby/lobby-screen.tsx";
import { LatePicker } from "./picker/late-picker.tsx";
import { PlayScreen } from "./play/play-screen.tsx";
import { type Room, useRoom } from "./room.ts";
import { useWakeLock } from "./wake-lock.ts";

export function RoomScreen({ source, startsAtOnce }: { source: RoomSource; startsAtOnce: boolean }): JSX.Element {
  const room = useRoom(source);
  if (source.ending) return <Notice ending={source.ending} />;
  return room ? <JoinedRoom room={room} startsAtOnce={startsAtOnce} /> : <Loading />;
}

function JoinedRoom({ room, startsAtOnce }: { room: Room; startsAtOnce: boolean }): JSX.Element {
  const { source, lobby } = room;
  const [isPicking, setPicking] = useState(false);
  const isInLobby = lobby.phase === "lobby" && lobby.countdown === 0;
  useTitle(levelText(lobby.levelName));
  useWakeLock();
  useSound(source);
  const isStarting = useStartAtOnce(room, startsAtOnce && isInLobby);

  if (isStarting) return <Loading />;
  const pickCave = (): void => setPicking(true);
  return (
    <>
      {isInLobby ? (
        <LobbyScreen room={room} onPickCave={pickCave} />
      ) : (
        <PlayScreen room={room} isCovered={isPicking && room.weLead} onPickCave={pickCave} />
      )}
      <LatePicker room={room} isOpen={isPicking && room.weLead} onClose={() => setPicking(false)} />
    </>
  );
}

function useSound(source: RoomSource): void {
  useEffect(() => {
    const sound = new CaveSound(source);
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
  }, [source]);
}

/**
 * Says whether the start is on its way, so that the lobby does not flash by. Any trouble shows the
 * lobby after all, and so does a cave that needs more diggers.
 */
function useStartAtOnce(room: Room, isWanted: boolean): boolean {
  const isPending = useRef(isWanted);
  isPending.current &&= isWanted && room.weLead && !room.isTeamShort && room.source.trouble === undefined;
  useLayoutEffect(() => void (isPending.current && room.command({ type: "start" })), []);
  return isPending.current;
}
