// Every limit that a host can set. Each row becomes a flag and a variable: `maxRooms` is --max-rooms and CAVEMATES_MAX_ROOMS.

interface LimitRow {
  readonly about: string;
  readonly standard: number;
  readonly min: number;
  readonly max: number;
}

const MIB = 1024 * 1024;
const MANY = 1_000_000;

/** One address may be a whole household. docs/security.md works out what eight friends need. */
const ADDRESS_TABLE = {
  maxRoomsPerAddress: { about: "open rooms that one address has made", standard: 120, min: 1, max: MANY },
  maxNewRooms: { about: "new rooms a minute from one address", standard: 60, min: 1, max: MANY },
  maxTakeoverShare: {
    about: "percent of the space for takeovers and large caves that one address may use",
    standard: 67,
    min: 1,
    max: 100,
  },
  maxSocketsPerAddress: { about: "sockets from one address", standard: 300, min: 1, max: MANY },
  maxMessagesPerAddress: {
    about: "messages a second on all of one address's sockets, over five seconds",
    standard: 1500,
    min: 30,
    max: MANY,
  },
  maxBotsPerAddress: {
    about: "computer teammates that one address's leaders have added",
    standard: 14,
    min: 0,
    max: MANY,
  },
  maxConnectionsPerAddress: { about: "HTTP connections from one address", standard: 300, min: 1, max: MANY },
  maxRequests: { about: "requests a minute from one address", standard: 6000, min: 1, max: 1000 * MANY },
  maxCostlyRequests: { about: "new caves and uploads a minute from one address", standard: 120, min: 1, max: MANY },
  maxPublishes: {
    about: "caves published in an hour from one address; a refused one counts as a tenth",
    standard: 60,
    min: 1,
    max: MANY,
  },
  maxQuickPlays: { about: "quick plays in ten seconds from one address", standard: 16, min: 1, max: MANY },
  maxGuesses: { about: "wrong codes and passwords in ten minutes from one address", standard: 60, min: 1, max: MANY },
} as const satisfies Record<string, LimitRow>;

export const LIMIT_TABLE = {
  maxMessageBytes: { about: "bytes in one message on a socket", standard: 4096, min: 512, max: 65_536 },
  maxMessageRate: {
    about: "messages a second on one socket, over five seconds; a command counts as four",
    standard: 100,
    min: 30,
    max: 10_000,
  },
  maxBodyBytes: { about: "bytes in the body of a request", standard: 4096, min: 1024, max: MIB },
  maxUploadBytes: {
    about: "bytes in an uploaded replay, or a cave with its replay",
    standard: MIB,
    min: 1024,
    max: 16 * MIB,
  },
  maxSpectators: { about: "spectators in one room", standard: 1000, min: 0, max: 50_000 },
  maxRooms: { about: "rooms on this server", standard: 2000, min: 1, max: MANY },
  maxEmptySeconds: { about: "seconds that a room with nobody in it is kept", standard: 600, min: 15, max: 86_400 },
  maxSockets: { about: "sockets on this server", standard: 10_000, min: 1, max: MANY },
  maxConnections: { about: "HTTP connections to this server", standard: 10_000, min: 1, max: MANY },
  maxLoad: { about: "percent of a core in use that stops new rooms; 100 is off", standard: 80, min: 1, max: 100 },
  ...ADDRESS_TABLE,
} as const satisfies Record<string, LimitRow>;

export type Limits = Readonly<Record<keyof typeof LIMIT_TABLE, number>>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMIT_TABLE).map(([name, { standard }]) => [name, standard]),
) as Limits;

/** For a test or a benchmark, whose whole crowd comes from one address on a busy machine. */
export const LIFTED_LIMITS: Partial<Limits> = Object.fromEntries(
  Object.entries({ ...ADDRESS_TABLE, maxLoad: LIMIT_TABLE.maxLoad }).map(([name, { max }]) => [name, max]),
);
