import { DOWN } from "#shared/core/direction.ts";
import { START_TILES } from "#shared/games/maze/reader/tiles.ts";
import type { Theme } from "#shared/games/maze/themes.ts";
import { bigCoin, coin, GOLD } from "../../../views/maze/sprites/coins.ts";
import { ghostVariant, hunter, Mood, wisp } from "../../../views/maze/sprites/ghosts.ts";
import { player, playerVariant } from "../../../views/maze/sprites/players.ts";
import { PALETTES } from "../../../views/maze/walls/palettes.ts";
import { fill, line, placed, WHOLE_CELL } from "../../../views/pen.ts";
import { randomFrom } from "../../../views/scatter.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import type { Sprite } from "../../../views/sprite.ts";
import { SPELLINGS } from "../kinds.ts";
import { type Art, drawCharacter, looksFrom, type TileLook } from "./look.ts";

const HOVERING = ghostVariant(Mood.strong, DOWN, 0);

export function mazeArt(theme: Theme): Art {
  const { floor, top, rim, grain } = PALETTES[theme];
  const texture: Sprite = (pen) => {
    fill(pen, top, WHOLE_CELL);
    grain(pen, randomFrom(1));
  };
  const looks = new Map<string, TileLook>([
    ["#", { colour: top, ground: { texture, lit: rim } }],
    [" ", { colour: floor[0] }],
    [".", { colour: "#6b5a2c", sprite: (pen) => coin(pen, 0) }],
    ["O", { colour: GOLD, sprite: (pen) => bigCoin(pen, 0) }],
    ["T", { colour: rim, sprite: (pen) => line(pen, rim, 2.8, "M12 10l-6 6 6 6M20 10l6 6-6 6") }],
    ["G", { colour: "#f0402e", sprite: figure(wisp, HOVERING) }],
    ["H", { colour: "#c443f2", sprite: figure(hunter, HOVERING) }],
    ...[...START_TILES].map((tile, seat) => [tile, { colour: "#ffffff", sprite: playerOf(seat) }] as const),
  ]);
  for (const [spelling, tile = ""] of Object.entries(SPELLINGS.maze)) looks.set(spelling, looks.get(tile) as TileLook);
  return { backdrop: (pen) => fill(pen, floor[0], WHOLE_CELL), looks: looksFrom(looks) };
}

/** In play, figures are larger than their cells. */
function figure(sprite: Sprite, variant: number): Sprite {
  return (pen) => placed(pen, 4, 6, 0, 0.75, () => sprite(pen, variant));
}

function playerOf(seat: number): Sprite {
  return (pen) => {
    figure(player, playerVariant(seat, 2))(pen, 0);
    if (seat > 0) drawCharacter(pen, String(seat + 1), SEAT_COLOURS[seat], 26, 25, 14);
  };
}
