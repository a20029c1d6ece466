// Tells the readers' messages apart, so that the editor can word each for a picture, and in any language.
// tests/editor/findings.test.ts provokes every one, and so fails if a reader's words change.

import type { EditorText } from "#shared/text/editor.ts";

export type ProblemKind = keyof EditorText["desk"]["problems"];

/** Each group is an argument of the kind's words. */
export const PATTERNS: Readonly<Record<ProblemKind, RegExp>> = {
  openBorder: /^open border/,
  noEntrance: /^the cave has no entrance/,
  secondStart: /^a second (?:entrance|start)/,
  startOutOfOrder: /^start "(.)" without a start "(.)"/,
  noExit: /^the cave has no exit/,
  exitWalledOff: /^the exit is walled off/,
  quotaTooHigh: /^the quota is (\d+), but the cave can give only (\d+)/,
  fallsOnStart: /^something is set to fall/,
  diamondsWalledOff: /^diamonds walled off from the entrance: (\d+)/,
  teamTooSmall: /^a team of (\d+) cannot reach/,
  noDoor: /^this (?:timer )?plate .* has no/,
  noPlate: /^this door .* has no/,
  noLock: /^this \w+ key .* has no/,
  noKey: /^this \w+ lock .* has no/,
  noCoins: /^the maze has no coins/,
  coinWalledOff: /^this coin cannot be reached from/,
  coinOfOthers: /^this coin cannot be reached by a team of (\d+)/,
  blindOpening: /^this opening in the border is a dead end/,
  inlandTunnel: /^a tunnel belongs in the border/,
  ghostWalledOff: /^this ghost is walled off/,
  tooManyGhosts: /^too many ghosts: the limit is (\d+)/,
  ghostsIgnored: /^"ghosts" is ignored/,
  tooManyHunters: /^there cannot be more hunters than ghosts, of which the maze has (\d+)/,
  spareStart: /^a maze has (\d+) players at most/,
  noStart: /^the maze has no start;/,
  chosenStart: /^the maze has no start, so/,
  unevenRow: /^uneven rows: this row is (\d+) tiles wide, but the map is (\d+)/,
  unknownTile: /^unknown tile "(.*)";/,
  wrongSize: /^the map is (\d+×\d+); each side must be (\d+) to (\d+)/,
  noMap: /^there is no map here/,
  outOfRange: /^(\S+) must be a whole number from (-?\d+) to (\d+)/,
  badTeam: /^\S+ must be a number or a range within (\d+)-(\d+)/,
  badValue: /^(\S+) must be .*, not "(.*)"$/,
  unknownSetting: /^unknown setting "(.*)" is ignored/,
  setTwice: /^"(.*?)" is already set to .* on line (\d+)/,
};

/** These are about the map as a whole, though their place is its corner. */
export const WITHOUT_CELL: readonly ProblemKind[] = ["noEntrance", "noExit", "noCoins", "noStart", "wrongSize"];

export function kindOf(message: string): { kind: ProblemKind; values: string[] } | undefined {
  for (const [kind, pattern] of Object.entries(PATTERNS)) {
    const values = pattern.exec(message)?.slice(1);
    if (values) return { kind: kind as ProblemKind, values };
  }
  return undefined;
}
