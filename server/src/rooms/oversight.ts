// What the host's admin can see of a room, and do to it.

import type { OverseenGuest } from "#shared/net/admin.ts";
import { BANNED } from "#shared/net/protocol.ts";
import { makeUpName } from "./made-up-name.ts";
import { isConnected, isHuman } from "./member.ts";
import type { Party } from "./party.ts";
import type { Venue, Visitor } from "./venue.ts";

type Overseen = Pick<Party<never>, "roster" | "seating">;

export function guestsOf({ roster }: Overseen): OverseenGuest[] {
  return roster.everyone.map((member) => ({
    name: member.name,
    address: member.address ?? "",
    bot: !isHuman(member),
    connected: isConnected(member),
  }));
}

/** What the admin has ruled out. */
export interface Bars {
  isBanned(address: string): boolean;
  barsName(name: string): boolean;
}

export function withoutBarredNames(visitor: Visitor, bars: Bars): Visitor {
  if (visitor.role !== "player") return visitor;
  const [name, usualName] = [visitor.name, visitor.usualName].map((each) =>
    each && !bars.barsName(each) ? each : undefined,
  );
  return { ...visitor, name, usualName };
}

/** Removes the players who are banned, and gives a made-up name to those whose own is barred. */
export function enforce({ roster, seating }: Overseen, bars: Bars, dismiss: Venue["dismiss"]): void {
  for (const member of roster.everyone) {
    if (member.address && bars.isBanned(member.address)) {
      seating.remove(member);
      dismiss(member.socketId, BANNED);
    } else if (bars.barsName(member.name)) {
      const teammates = roster.everyone.map(({ name }) => name);
      member.name = makeUpName(teammates, member.language);
    }
  }
}
