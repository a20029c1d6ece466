// What lies over the game: the countdown, the pause, the result, and in play the room's news.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useHotkey } from "../../../input/hotkey.ts";
import { text } from "../../../text.ts";
import { CommandButton, PickLevelButton } from "../command-button.tsx";
import type { Room } from "../room.ts";
import { SitDown } from "../sit-down.tsx";
import { WaitingForLeader } from "../waiting-for-leader.tsx";
import { Card } from "./card.tsx";
import { Result } from "./result.tsx";
import { RoomNote } from "./room-note.tsx";

interface OverlayProps {
  room: Room;
  onPickLevel: () => void;
}

export function Overlay({ room, onPickLevel }: OverlayProps): JSX.Element | null {
  const { phase, countdown, awaitsPlayers } = room.lobby;
  const hasPlayed = useRef(false);
  hasPlayed.current = phase !== "lobby" && (hasPlayed.current || (phase === "playing" && room.own.length > 0));
  if (countdown > 0) {
    // A predicted round is under way before the server's last beat is out.
    if (room.shown.tick > room.state.tick) return null;
    return (
      <p key={countdown} class="countdown" role="timer">
        {countdown}
      </p>
    );
  }
  if (awaitsPlayers) return room.own.length > 0 ? null : <Unattended room={room} />;
  if (phase === "paused") return <Pause room={room} onPickLevel={onPickLevel} />;
  if (phase === "playing") return <RoomNote room={room} />;
  return phase === "ended" ? <Result room={room} hasPlayed={hasPlayed.current} onPickLevel={onPickLevel} /> : null;
}

function Unattended({ room }: { room: Room }): JSX.Element {
  return (
    <Card title={text.room.paused}>
      <p class="quiet">{text.room.unattended}</p>
      <CommandButton room={room} type="start" label={text.room.retry} />
      <SitDown room={room} />
    </Card>
  );
}

function Pause({ room, onPickLevel }: OverlayProps): JSX.Element {
  useHotkey("KeyP", () => room.command({ type: "resume" }));
  return (
    <Card title={text.room.paused}>
      <div class="actions">
        <CommandButton room={room} type="resume" label={text.room.resume} hotkey="Space" />
        <CommandButton room={room} type="start" label={text.room.retry} hotkey="KeyR" />
        <PickLevelButton room={room} onClick={onPickLevel} />
      </div>
      <WaitingForLeader room={room} to="resume" />
    </Card>
  );
}
