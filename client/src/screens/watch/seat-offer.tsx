// The way from watching to playing, for a spectator who has the right to it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CODE_LENGTH, type Links, PROTOCOL_VERSION, Refusal } from "#shared/net/protocol.ts";
import { goTo, playAddress } from "../../address.ts";
import { api, Refused } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { type Problem, problemOf, problemText } from "../../problem.ts";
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
  const [problem, setProblem] = useState<Problem>();
  if (lobby.isLocked || lobby.isFull || !(heldCode(id) || lobby.access === "open")) return null;
  const sitDown = async (): Promise<void> => {
    try {
      const code = heldCode(id) ?? (await api<Links>(`rooms/${id}`)).code;
      if (code) goTo(playAddress(code));
      else setProblem("failed");
    } catch (error) {
      setProblem(problemOf(error));
    }
  };
  return (
    <>
      {problem && (
        <small class="problem" role="alert">
          {problemText(problem)}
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
    try {
      if ((await roomIdOf(code)) !== id) return setProblem(words.wrongRoom);
    } catch (error) {
      return setProblem(problemText(problemOf(error)));
    }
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

/** Nothing for a code of no room. Fails if the server did not say. A reservation that goes unused takes no seat. */
async function roomIdOf(code: string): Promise<string | undefined> {
  try {
    return (await api<{ reservation: { roomId: string } }>("play", { code, protocol: PROTOCOL_VERSION })).reservation
      .roomId;
  } catch (error) {
    if (error instanceof Refused && (error.body.id || error.status === Refusal.noSuchRoom)) return error.body.id;
    throw error;
  }
}
