import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepPlace } from "../../address.ts";
import type { RoomSource } from "../../sources/source.ts";
import { levelText, text } from "../../text.ts";
import { Notice } from "../notice.tsx";
import { LoadFailurePage } from "../parts/load-failure.tsx";
import { useTitle } from "../parts/title.ts";
import { Waiting } from "../parts/waiting.tsx";
import { LateWatchScreen } from "../watch/late-watching.tsx";
import { Bulletin } from "./bulletin.tsx";
import { LobbyScreen } from "./lobby/lobby-screen.tsx";
import { LatePicker } from "./picker/late-picker.tsx";
import { PlayScreen } from "./play/play-screen.tsx";
import { type Room, useRoom } from "./room.ts";
import { useSound } from "./sound.ts";
import { useWakeLock } from "./wake-lock.ts";

export function RoomScreen({ source, startsAtOnce }: { source: RoomSource; startsAtOnce: boolean }): JSX.Element {
  const room = useRoom(source);
  const mayStartAtOnce = useRef(startsAtOnce);
  if (source.ending) return <Notice ending={source.ending} />;
  if (!room) return <Waiting for={text.room.finding} />;
  if (room === "failed") return <LoadFailurePage />;
  // Keyed, so that no view or sound outlives its game and meets another's state.
  return <JoinedRoom key={room.kit.id} room={room} mayStartAtOnce={mayStartAtOnce} />;
}

function JoinedRoom({ room, mayStartAtOnce }: { room: Room; mayStartAtOnce: { current: boolean } }): JSX.Element {
  const { lobby } = room;
  const [wantsToPick, setPicking] = useState(false);
  const isPicking = wantsToPick && room.weLead && !room.isClosing;
  const isInLobby = lobby.phase === "lobby" && lobby.countdown === 0;
  useTitle(levelText(lobby.levelName, lobby.level));
  useLayoutEffect(() => keepPlace(lobby), [lobby.level]);
  useWakeLock();
  useSound(room);
  const isStarting = useStartAtOnce(room, mayStartAtOnce, isInLobby);

  if (isStarting) return <Waiting for={text.room.finding} />;
  const pickLevel = (): void => setPicking(true);
  const play = <PlayScreen room={room} isCovered={isPicking} onPickLevel={pickLevel} />;
  // A leader who is in line keeps the screen that has a leader's buttons.
  const round = room.own.length > 0 || room.weLead ? play : <LateWatchScreen room={room}>{play}</LateWatchScreen>;
  return (
    <>
      <Bulletin lobby={lobby} />
      {isInLobby ? <LobbyScreen room={room} onPickLevel={pickLevel} /> : round}
      <LatePicker room={room} isOpen={isPicking} onClose={() => setPicking(false)} />
    </>
  );
}

/**
 * Says whether the start is on its way, so that the lobby does not flash by. Any trouble shows the
 * lobby after all, and so does a level that needs more players.
 */
function useStartAtOnce(room: Room, isPending: { current: boolean }, isInLobby: boolean): boolean {
  isPending.current &&=
    isInLobby && room.weLead && !room.isTeamShort && !room.isClosing && room.source.trouble === undefined;
  useLayoutEffect(() => void (isPending.current && room.command({ type: "start" })), []);
  return isPending.current;
}
