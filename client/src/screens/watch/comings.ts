import type { Lobby, Player } from "#shared/net/protocol.ts";

export interface Coming {
  readonly kind: "joined" | "left" | "sitsOut" | "dropped" | "returned";
  readonly player: Player;
}

/** Who has come or gone since the players were `before`. */
export function comingsOf(before: readonly Player[], now: Pick<Lobby, "players" | "line" | "bench">): Coming[] {
  const comings: Coming[] = [];
  for (const player of before) {
    if (now.players.some((other) => isSamePerson(player, other))) continue;
    const isNear = [...now.line, ...now.bench].some(({ socketId }) => socketId === player.socketId);
    comings.push({ kind: isNear ? "sitsOut" : "left", player });
  }
  for (const player of now.players) {
    const earlier = before.find((other) => isSamePerson(player, other));
    if (!earlier) comings.push({ kind: "joined", player });
    else if (earlier.isAway !== player.isAway) comings.push({ kind: player.isAway ? "dropped" : "returned", player });
  }
  return comings;
}

/** A new name or seat keeps the socket, and a new socket keeps those. A replay's players have no sockets. */
function isSamePerson(a: Player, b: Player): boolean {
  return (a.socketId !== "" && a.socketId === b.socketId) || (a.seat === b.seat && a.name === b.name);
}
