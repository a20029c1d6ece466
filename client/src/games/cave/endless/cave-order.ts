import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_SEATS } from "#shared/core/input.ts";
import type { ServerRefusal } from "#shared/net/protocol.ts";
import { Refused } from "../../../api.ts";
import type { Room } from "../../../screens/room/room.ts";
import { shelf } from "../../../sources/shelf.ts";

export interface CaveOrder {
  /** What was last asked for, and how that stands. */
  readonly status?: { readonly wanted: string; readonly stage: "making" | "refused" | "unreachable" | ServerRefusal };
  place(wanted: string): void;
}

/** Has the server make a cave, since a room picks only what is at hand. An answer to a closed screen is dropped. */
export function useCaveOrder(onMade: (id: string) => void): CaveOrder {
  const [status, setStatus] = useState<CaveOrder["status"]>();
  const awaited = useRef<string | undefined>(undefined);
  useEffect(
    () => () => {
      awaited.current = undefined;
    },
    [],
  );
  const place = async (wanted: string): Promise<void> => {
    if (awaited.current === wanted) return;
    awaited.current = wanted;
    setStatus({ wanted, stage: "making" });
    const answer: unknown = await shelf.order(wanted).catch((error) => error);
    if (awaited.current !== wanted) return;
    awaited.current = undefined;
    if (typeof answer === "string") {
      setStatus(undefined);
      onMade(answer);
    } else setStatus({ wanted, stage: answer instanceof Refused ? (answer.reason ?? "refused") : "unreachable" });
  };
  return { status, place };
}

/** A fresh cave for the team that is here. */
export function endlessWish(room: Room, difficulty: number): string {
  return `endless/${difficulty}/${diggersOf(room)}`;
}

/** Those who wait for a turn at another game all get a seat in a cave. */
export function diggersOf({ lobby }: Room): number {
  return Math.min(MAX_SEATS, lobby.players.length + lobby.line.length);
}
