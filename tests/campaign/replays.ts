const USUAL_TEAM = 4;

/** The replays that lie beside a shipped level: one for its smallest team, and one for four or its largest. */
export function replaysOf(id, { players: { min, max } }) {
  const larger = Math.min(max, USUAL_TEAM);
  return [
    { path: `levels/${id}.replay`, players: min },
    ...(larger > min ? [{ path: `levels/${id}.${larger}.replay`, players: larger }] : []),
  ];
}
