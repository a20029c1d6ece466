import type { JSX } from "preact";
import { isolated, text } from "../../text.ts";
import { TurnNote } from "./people/line.tsx";
import type { Room } from "./room.ts";
import { SitDown } from "./sit-down.tsx";

/** What everyone but the leader sees in place of the leader's buttons, and anyone in line of their turn. */
export function WaitingForLeader({ room, to }: { room: Room; to: "start" | "resume" | "goOn" }): JSX.Element | null {
  if (room.isClosing && to !== "resume") return <p class="waiting">{text.bulletin.noNewRound}</p>;
  if (room.source.benched) return <SitDown room={room} />;
  return (
    <>
      {!room.weLead && (
        <p class="waiting" role="status">
          {room.leader ? text.room.waitingTo[to](isolated(room.leader.name)) : text.room.noLeader}
        </p>
      )}
      <TurnNote room={room} />
    </>
  );
}
