// The music: when it plays, and what the composer makes of each style.

import { expect, test, vi } from "vitest";
import { THEMES } from "#shared/games/cave/themes.ts";
import { THEME } from "#shared/games/cave/variables.ts";
import { compose } from "../../client/src/audio/composer.ts";
import { hzOf } from "../../client/src/audio/scale.ts";
import { STYLES } from "../../client/src/games/cave/music-styles.ts";
import { STYLES as MAZE_STYLES } from "../../client/src/games/maze/music-styles.ts";
import { STYLES as WELL_STYLES } from "../../client/src/games/well/music-styles.ts";
import { changeSettings } from "../../client/src/settings.ts";
import { heard, listen, pieces } from "./sound-rig.ts";

vi.mock("../../client/src/audio/desk.ts", () => import("./sound-desk.ts"));

test("it is lower in a pause, changes with the theme, and ends on closing", () => {
  const { source, sound, frame, setLobby } = listen(["P"]);
  const { gain } = pieces()[0];
  setLobby({ phase: "paused" });
  expect(pieces()[0].gain).toBeLessThan(gain / 2);
  source.state.vars[THEME] = (source.state.vars[THEME] + 1) % THEMES.length;
  frame();
  expect(pieces().map(({ gain }) => gain > 0)).toEqual([false, true]);
  sound.close();
  expect(pieces()[1].gain).toBe(0);
});

test("each volume at 0 stops only its own sounds", () => {
  changeSettings({ musicVolume: 0 });
  const round = listen(["P.."]).play("r");
  expect([heard(), pieces().length]).toEqual([["dig"], 0]);
  changeSettings({ musicVolume: 1, effectsVolume: 0 });
  round.play("r");
  expect([heard(), pieces().length]).toEqual([["dig"], 1]);
});

test.each(THEMES)("an hour of %s stays in range, and hardly a verse comes twice", (theme) => {
  const style = STYLES[theme];
  const versePulses = 8 * style.bassLine.length;
  let seed = 1;
  const pulses = compose(style, () => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed / 0x7fffffff;
  });
  const verses = Array.from({ length: 3600 / (versePulses * style.pulseSeconds) }, () =>
    Array.from({ length: versePulses }, () => pulses.next().value.map(({ hz }) => hz)),
  );
  expect(verses.flat(2).filter((hz) => !(hz >= hzOf(-9) && hz <= hzOf(18)))).toEqual([]);
  expect(new Set(verses.map(String)).size).toBeGreaterThan(0.7 * verses.length);
});

const ALL_STYLES = Object.entries({ cave: STYLES, maze: MAZE_STYLES, well: WELL_STYLES }).flatMap(([game, styles]) =>
  Object.entries(styles).map(([name, style]) => [game, name, style]),
);

test.each(ALL_STYLES)(
  "the patterns of the %s's %s fill their bars, and its verses have no chord on B",
  (game, _, style) => {
    const { home, bassLine, ripples, rhythms, progressions } = style;
    for (const ripple of ripples) expect(ripple).toHaveLength(bassLine.length);
    for (const rhythm of rhythms) expect(rhythm).toHaveLength(2 * bassLine.length);
    for (const chords of progressions) expect(chords).toMatch(new RegExp(`^[^${6 - home}]{8}$`));
    // One of the well's leads on to the next verse. All others end at home.
    if (game !== "well") for (const chords of progressions) expect(chords).toMatch(/0$/);
  },
);
