// Every limit that a host can set. Each row becomes a flag and a variable: `maxRooms` is --max-rooms and CAVEMATES_MAX_ROOMS.

interface LimitRow {
  readonly about: string;
  readonly standard: number;
  readonly min: number;
  readonly max: number;
}

export const LIMIT_TABLE = {
  maxMessageBytes: { about: "bytes in one message on a socket", standard: 4096, min: 512, max: 65_536 },
  maxMessageRate: { about: "messages a second on one socket", standard: 300, min: 30, max: 10_000 },
  maxSpectators: { about: "spectators in one room", standard: 1000, min: 0, max: 50_000 },
  maxRooms: { about: "rooms on this server", standard: 2000, min: 1, max: 1_000_000 },
} as const satisfies Record<string, LimitRow>;

export type Limits = Readonly<Record<keyof typeof LIMIT_TABLE, number>>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMIT_TABLE).map(([name, { standard }]) => [name, standard]),
) as Limits;
