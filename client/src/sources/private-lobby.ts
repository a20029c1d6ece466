import type { Lobby } from "#shared/net/protocol.ts";
import { NO_RUN } from "#shared/net/runs.ts";

/** What a lobby says of other people where nobody can join: in practice, a replay or the editor's test. */
export const PRIVATE_LOBBY = {
  line: [],
  bench: [],
  spectators: 0,
  freeSeats: 0,
  isFull: false,
  access: "hidden",
  isLocked: false,
  botRefusals: 0,
  pickRefusals: 0,
  run: NO_RUN,
} satisfies Partial<Lobby>;
