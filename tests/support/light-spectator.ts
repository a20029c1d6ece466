// A spectator that says to the server all that a page does, but decodes nothing, so that one process can be hundreds.

import { Protocol } from "colyseus.js";
import { WebSocket } from "ws";
import { encodeInput, unbundle } from "#shared/net/messages.ts";
import { ClientMessage, nextSerial, PROTOCOL_VERSION, REPEAT_IDLE_MS, ServerMessage } from "#shared/net/protocol.ts";
import { postJson } from "./http.ts";

export function frameIn(type, bytes) {
  return unbundle(type, bytes).find((letter) => letter.type === ServerMessage.frame)?.bytes;
}

/** Resolves once it has a snapshot. */
export async function lightSpectator({ url, id }, onFrame = () => {}) {
  const { body } = await postJson(`${url}/api/watch`, { protocol: PROTOCOL_VERSION, id });
  const { processId, sessionId } = body.reservation;
  const socket = new WebSocket(`${url.replace("http", "ws")}/${processId}/${id}?sessionId=${sessionId}`);
  const input = { held: 0, pressed: 0, serial: 0, tick: 0, isBlind: false, asks: 0, seenBytes: 0 };
  const speak = () => {
    input.asks = nextSerial(input.asks);
    socket.send(Uint8Array.of(Protocol.ROOM_DATA_BYTES, ClientMessage.input, ...encodeInput(input)));
    if (socket.isPaused) socket.pong();
  };
  const spectator = {
    socket,
    lobbyPatches: 0,
    frameCount: 0,
    /** The worst kind: it goes on talking, and claims to have seen everything, so nothing but its backlog gives it away. */
    stopReading() {
      socket.pause();
      input.seenBytes = 2 ** 32 - 1;
      speak();
    },
  };
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("message", (message) => {
      const [code, type] = message;
      if (code === Protocol.JOIN_ROOM) {
        socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
        speak();
        const pulse = setInterval(speak, REPEAT_IDLE_MS);
        socket.on("close", () => clearInterval(pulse));
      } else if (code === Protocol.ROOM_STATE_PATCH) {
        spectator.lobbyPatches++;
      } else if (code === Protocol.ROOM_DATA_BYTES && type === ServerMessage.snapshot) {
        resolve(spectator);
      } else if (code === Protocol.ROOM_DATA_BYTES) {
        const frame = frameIn(type, message.subarray(2));
        if (!frame) return;
        input.seenBytes += frame.length;
        spectator.frameCount++;
        onFrame(frame);
      }
    });
  });
}
