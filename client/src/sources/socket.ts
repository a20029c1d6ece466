// The socket that a reservation opens. The library's Client would add its HTTP and login code to every play link,
// and gives no way to abandon a socket that is slow to open.

import { Room, type SeatReservation } from "colyseus.js";
import type { Lobby } from "#shared/net/protocol.ts";
import { SERVER_URL } from "../address.ts";

export class Socket extends Room<unknown, { toJSON(): Lobby }> {
  /** If the room refuses, the error has its `code`. */
  static open(reservation: SeatReservation, patienceMs: number): Promise<Socket> {
    const { name, roomId, sessionId } = reservation;
    const socket = Object.assign(new Socket(name), { roomId, sessionId });
    // Ours is quicker, also works after a reload, and replays nothing.
    socket.reconnection.enabled = false;
    socket.connect(addressOf(reservation), {});
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<Socket>((resolve, reject) => {
      timer = setTimeout(() => {
        socket.hangUp();
        reject(new Error("The socket did not open in time."));
      }, patienceMs);
      socket.onError.once((code, message) => reject(Object.assign(new Error(message), { code })));
      socket.onJoin.once(() => resolve(socket));
    }).finally(() => clearTimeout(timer));
  }

  /** Closes it without a goodbye, so that its seat is held, and hears no more of it. */
  hangUp(): void {
    this.removeAllListeners();
    this.connection.events.onmessage = this.connection.events.onclose = (): void => {};
    this.connection.close();
  }
}

/** In a cluster, each server has an address of its own. */
function addressOf({ publicAddress, processId, roomId, sessionId }: SeatReservation): string {
  const { protocol, host, pathname } = SERVER_URL;
  const server = publicAddress || host + pathname.replace(/\/$/, "");
  return `${protocol.replace("http", "ws")}//${server}/${processId}/${roomId}?sessionId=${sessionId}`;
}
