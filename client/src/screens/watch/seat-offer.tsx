// The way from watching to playing, for a spectator who has the right to it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH, type Links, PROTOCOL_VERSION, Refusal, type RoomListing } from "#shared/net/protocol.ts";
import { goTo, playAddress } from "../../address.ts";
import { api, Refused } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { heldCode, holdCode } from "../../storage.ts";
import { text } from "../../text.ts";
import { CodeForm, codeIn } from "../parts/code-form.tsx";
import type { Room } from "../room/room.ts";

interface SeatProps {
  room: Room;
  id: string;
}

/** It comes and goes with the room's free places. */
export function SeatOffer({ room: { lobby }, id }: SeatProps): JSX.Element | null {
  const [hasFailed, setFailed] = useState(false);
  if (lobby.isLocked || lobby.isFull || !(heldCode(id) || lobby.access === "open")) return null;
  const sitDown = async (): Promise<void> => {
    const code = heldCode(id) ?? (await listedCode(id));
    if (code) goTo(playAddress(code));
    else setFailed(true);
  };
  return (
    <>
      {hasFailed && (
        <small class="problem" role="alert">
          {text.home.noServer}
        </small>
      )}
      <button type="button" class="primary" onClick={sitDown}>
        {lobby.freeSeats > 0 ? text.bench.sitDown : text.line.join}
      </button>
    </>
  );
}

/** For one who was given the play link while watching. If there is no place, it is kept until there is. */
export function PlayLinkForm({ room: { lobby }, id }: SeatProps): JSX.Element {
  const words = lateText().watch.seat;
  const [problem, setProblem] = useState("");
  const [isHeld, setHeld] = useState(heldCode(id) !== undefined);
  const hasPlace = !lobby.isLocked && !lobby.isFull;
  const check = async (typed: string): Promise<void> => {
    const code = codeIn(typed);
    if (!code) return setProblem(text.home.badCode(CODE_LENGTH));
    const roomId = await roomIdOf(code);
    if (roomId !== id) return setProblem(roomId === undefined ? text.home.noServer : words.wrongRoom);
    holdCode(id, code);
    setHeld(true);
    if (hasPlace) goTo(playAddress(code));
  };
  return (
    <section class="panel watch-menu-part">
      {isHeld ? (
        <p role="status">{hasPlace ? words.isFree : words.whenFree}</p>
      ) : (
        <CodeForm label={words.ask} problem={problem} onSubmit={check} />
      )}
    </section>
  );
}

/** An open room is listed with its code. */
async function listedCode(id: string): Promise<string | undefined> {
  const rooms = await api<(RoomListing & Links)[]>("rooms").catch(() => []);
  return rooms.find((room) => room.id === id)?.code;
}

/** Empty for a code of no room, and nothing if the server did not say. A reservation that goes unused takes no seat. */
async function roomIdOf(code: string): Promise<string | undefined> {
  try {
    return (await api<{ reservation: { roomId: string } }>("play", { code, protocol: PROTOCOL_VERSION })).reservation
      .roomId;
  } catch (error) {
    if (!(error instanceof Refused)) return undefined;
    return error.status === Refusal.noSuchRoom ? "" : error.body.id;
  }
}
