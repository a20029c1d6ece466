// The load benchmark's figures, and the targets that they are held to.

const TITLES = {
  cavemates: "Cavemates",
  plain: "plain room",
  plainMessages: "plain, by messages",
  plainOnChange: "plain, on change",
  floor: "floor",
};

const rounded = (number, digits = 0) => Number(number.toFixed(digits));
/** A room counts for the time that it was in play, so neither a pause nor a dropped tick passes for a saving. */
const roomsPerCore = ({ rooms, playShare, cores }) => (rooms * playShare) / cores;

function figuresOf(result) {
  return {
    roomsPerCore: rounded(roomsPerCore(result)),
    passes: result.passes,
    tickP99Ms: rounded(result.lateP99Ms, 1),
    bytesDown: rounded(result.bytesDown),
    bytesUp: rounded(result.bytesUp),
    messagesDown: rounded(result.messagesDown, 1),
    messagesUp: rounded(result.messagesUp, 1),
    liveKB: rounded(result.liveBytes / 1000),
    residentKB: result.residentBytes ? rounded(result.residentBytes / 1000) : null,
    inPlayPercent: rounded(100 * result.playShare),
  };
}

/** For each server and size, the run with the middle count of rooms per core, and the counts of all `passes`. */
export function middleRuns(results) {
  const keyOf = ({ kind, rooms }) => `${kind} ${rooms}`;
  return [...new Set(results.map(keyOf))].map((key) => {
    const runs = results.filter((result) => keyOf(result) === key);
    const middle = runs.toSorted((a, b) => roomsPerCore(a) - roomsPerCore(b))[runs.length >> 1];
    return { ...middle, passes: runs.map((run) => rounded(roomsPerCore(run))).join(" ") };
  });
}

/** The headline figures are those of the most rooms. */
export function summaryOf(results) {
  const largest = results.filter(({ rooms }) => rooms === results.at(-1).rooms);
  const [{ rooms, cellsPerStep, playShare }] = largest;
  return {
    roomsPerCore: Object.fromEntries(largest.map((result) => [result.kind, rounded(roomsPerCore(result))])),
    rooms,
    cellsPerStep: rounded(cellsPerStep, 1),
    playShare: rounded(playShare, 3),
    runs: results.map((result) => ({ server: result.kind, rooms: result.rooms, ...figuresOf(result) })),
  };
}

/** Says whether the workload was busy and every requirement is met. */
export function printReport(results) {
  console.log("Bytes and messages are for one client and second, and memory is for one room.");
  console.table(Object.fromEntries(results.map((each) => [`${TITLES[each.kind]}, ${each.rooms}`, figuresOf(each)])));
  const ours = results.filter(({ kind }) => kind === "cavemates");
  const [fewest, most] = [ours[0], ours.at(-1)];
  const against = (kind) => {
    const rival = results.findLast((result) => result.kind === kind);
    return rival && roomsPerCore(most) / roomsPerCore(rival);
  };
  const worst = (figure) => Math.max(...ours.map(figure));
  const least = (figure) => Math.min(...ours.map(figure));
  const checks = [
    ["cells changed in a step", least(({ cellsPerStep }) => cellsPerStep), "at least", 15],
    ["% of the time in play", least(({ playShare }) => 100 * playShare), "at least", 90],
    [`times the plain room, at ${most.rooms} rooms`, against("plain"), "at least", 2.5],
    ["bytes a second for a client, both ways", worst(({ bytesDown, bytesUp }) => bytesDown + bytesUp), "under", 750],
    ["KB live for a room", worst(({ liveBytes }) => liveBytes / 1000), "under", 300],
    [`times the rooms per core at ${fewest.rooms}`, roomsPerCore(most) / roomsPerCore(fewest), "at least", 1],
  ].filter(([, figure]) => figure !== undefined);
  const verdicts = checks.map(([what, figure, bound, limit]) => {
    const isMet = bound === "under" ? figure < limit : figure >= limit;
    console.log(`${isMet ? "met   " : "MISSED"}  ${rounded(figure, 2)} ${what} (${bound} ${limit})`);
    return isMet;
  });
  for (const kind of ["plainMessages", "plainOnChange"]) {
    if (against(kind)) console.log(`also    ${rounded(against(kind), 2)} times "${TITLES[kind]}"`);
  }
  if (against("floor")) console.log(`goal    ${rounded(100 * against("floor"))}% of the floor (90)`);
  return verdicts.every(Boolean);
}
