// The cameras. The roster is among them, since each player is one.

import type { JSX } from "preact";
import type { Player } from "#shared/net/protocol.ts";
import { labelOf } from "../../input/key-labels.ts";
import { lateText } from "../../late-text.ts";
import { text } from "../../text.ts";
import { SEAT_COLOURS } from "../../views/seat-colours.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Face } from "../parts/icon.tsx";
import { statusOf } from "../room/play/roster.tsx";
import type { Room } from "../room/room.ts";
import { CAMERA_KEYS, useCameraControls } from "./camera-controls.ts";
import type { Cameras } from "./cameras.ts";

interface CameraBarProps {
  room: Room;
  cameras: Cameras;
}

const GLYPHS = { whole: "levels", director: "camera" } as const;

export function CameraBar({ room, cameras }: CameraBarProps): JSX.Element {
  const words = lateText().watch.cameras;
  const { players, line } = room.lobby;
  const angles = cameras.view.isAlwaysWhole ? (["whole"] as const) : (["whole", "director"] as const);
  useCameraControls(room, cameras);
  return (
    <fieldset class="camera-bar" aria-label={words.title}>
      {angles.map((angle) => (
        <button key={angle} type="button" aria-pressed={cameras.angle === angle} onClick={() => cameras.choose(angle)}>
          <Glyph name={GLYPHS[angle]} />
          <span>{words[angle]}</span>
          <KeyHint code={CAMERA_KEYS[angle]} />
        </button>
      ))}
      <ul aria-label={text.crew.title}>
        {players
          .toSorted((a, b) => a.seat - b.seat)
          .map((player) => (
            <PlayerCamera key={player.seat} room={room} cameras={cameras} player={player} />
          ))}
        {line.length > 0 && <li class="quiet in-line">{text.line.count(line.length)}</li>}
      </ul>
    </fieldset>
  );
}

function PlayerCamera({ room, cameras, player }: CameraBarProps & { player: Player }): JSX.Element {
  const { kit } = room;
  const { seat, name } = player;
  const status = statusOf(room, player);
  return (
    <li data-status={status} style={{ "--seat": SEAT_COLOURS[seat] }}>
      <button
        type="button"
        title={lateText().watch.cameras.follow(name)}
        aria-pressed={cameras.angle === seat}
        onClick={() => cameras.choose(player)}
      >
        <Face kit={kit} seat={seat} size={26} />
        {kit.Badge && <kit.Badge room={room} seat={seat} />}
        <bdi>{name}</bdi>
        {status && <small>{text.crew.statuses[status]}</small>}
        <KeyHint code={`Digit${seat + 1}`} />
      </button>
    </li>
  );
}

function KeyHint({ code }: { code: string }): JSX.Element {
  return <span class="hotkey" aria-hidden="true" data-key={labelOf(code)} />;
}
