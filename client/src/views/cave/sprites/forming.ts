// What is about to be something else. Each ends close to the sprite that replaces it, so the change does not jar.

import { fill, line, outlined, oval, type Pen, placed, solid, star, WHOLE_CELL, within } from "../../pen.ts";
import { type Sprite, spanning } from "../../sprite.ts";
import { BLAST_STAGES, drawBillow } from "./blasts.ts";
import { diamond } from "./objects.ts";
import { GREY_STONE, rockOf } from "./rock.ts";

const rock = rockOf(GREY_STONE);
const steel: Sprite = (pen) => solid(pen, "#4a4f66", "M1 1h30v30H1z", 3);

function drawScaled(pen: Pen, sprite: Sprite, scale: number): void {
  const margin = 16 * (1 - scale);
  placed(pen, margin, margin, 0, scale, () => sprite(pen, 0));
}

/** Repeats a drawing round the cell's centre. Its origin is `radius` from the centre, and its up is outwards. */
function drawRing(pen: Pen, count: number, radius: number, turn: number, draw: () => void): void {
  for (let i = 0; i < count; i++) {
    placed(pen, 16, 16, turn + (2 * Math.PI * i) / count, 1, () => placed(pen, 0, -radius, 0, 1, draw));
  }
}

/** The variant is a `blastVariant`: a blue cloud, then shards that draw together into a diamond. */
export const diamondBlast: Sprite = spanning(1.4, (pen, variant) => {
  const stage = variant % BLAST_STAGES;
  if (stage <= 2) drawBillow(pen, variant, "#2c3f8f", "#3a5cb0");
  if (stage >= 2) drawScaled(pen, diamond, [0.45, 0.7, 0.92][stage - 2]);
  if (stage === 0 || stage === 4) return;
  const length = [4, 3.6, 2.4][stage - 1];
  drawRing(pen, 6, [11.5, 12.3, 13][stage - 1], stage / 3, () => {
    fill(pen, "#55cff5", `M0 ${-length}l${length / 2} ${length}L0 ${length}z`);
    fill(pen, "#dcfcff", `M0 ${-length}l${-length / 2} ${length}L0 ${length}z`);
  });
});

/** Stages 0 to 3: rubble whirls in out of the dust and packs into a rock. */
export const formingRock: Sprite = (pen, stage) => {
  const dust = [7, 6, 4.5, 0][stage];
  drawRing(pen, 5, 8.5 + stage, stage, () => fill(pen, "#5e524e", oval(0, 0, dust)));
  if (stage === 0) fill(pen, "#f1e6d2", star(16, 16, 7, 9, 4.5));
  else drawScaled(pen, rock, [0.45, 0.7, 0.93][stage - 1]);
  if (stage === 3) {
    line(pen, "#f1e6d2", 0.9, "M15 3.5l2 7-3 5.5 4 5-1.5 7.5M14 16l-10 1M18 21l10-4");
    return;
  }
  drawRing(pen, 6, 12 - 0.3 * stage, 0.45 * stage, () => {
    outlined(pen, "#9a948c", "M-2.5-1.5l3-1 2.3 2.3L1 2.5l-3.2-.7z");
    fill(pen, "#bdb7ac", "M-2.5-1.5l3-1 .5 2-3.2 1z");
  });
};

/** Stages 0 to 3: a white-hot plate spreads to fill the cell, and cools. */
export const formingSteel: Sprite = (pen, stage) => {
  const scale = [0.42, 0.64, 0.84, 1][stage];
  const heat = ["#fff6cf", "#ffb02ed0", "#f4542a80", "#f4542a1c"][stage];
  const side = 32 * scale;
  const plate = `M${16 - side / 2} ${16 - side / 2}h${side}v${side}h${-side}z`;
  if (stage <= 1) fill(pen, "#f4542a", star(16, 16, 8, 14 + 2 * stage, 8 + 2 * stage));
  drawScaled(pen, steel, scale);
  fill(pen, heat, plate);
  if (stage === 3) return;
  line(pen, stage === 2 ? "#ffb02e" : "#fff6cf", 1.2, plate);
  drawRing(pen, 4, 15 + 1.8 * stage, Math.PI / 4, () => fill(pen, "#ffe9a8", star(0, 0, 4, 3, 1)));
};

/** Stages 0 to 2, drawn over the entrance: a lamp far down the tunnel, then the digger who wears it. */
export const hatching: Sprite = (pen, stage) => {
  const nearness = [0.4, 0.62, 0.86][stage];
  const floor = [24, 28, 32][stage];
  const lampY = floor - 25 * nearness;

  within(pen, "M7.9 8.4h16.2V32H7.9z", () => {
    const glow = pen.createRadialGradient(16, lampY + 4, 1, 16, lampY + 4, 30 * nearness);
    glow.addColorStop(0, ["#ffd97a90", "#ffd97ad0", "#ffe9a8"][stage]);
    glow.addColorStop(1, "#d9822b00");
    fill(pen, glow, WHOLE_CELL);
    pen.transform(nearness, 0, 0, nearness, 16 * (1 - nearness), floor - 32 * nearness);
    const parts = [
      "M8.5 11C8.5 1 23.5 1 23.5 11H25v2H7v-2z",
      oval(16, 15, 6.6, 5.6),
      "M11 20h10l3.5 4.5-2 1.5-1-1v4l1.5 2.5h-6V28h-2v3.5H9l1.5-2.5v-4l-1 1-2-1.5z",
    ];
    for (const part of parts) fill(pen, "#1b1210", part);
    if (stage === 2) fill(pen, "#fff8ec", `${oval(13.3, 15.5, 1.1, 1.5)}${oval(18.7, 15.5, 1.1, 1.5)}`);
  });

  fill(pen, "#ffe9a8", star(16, lampY + 1, 4, 4 + 1.5 * stage, 1.4 + 0.3 * stage));
  fill(pen, "#ffffff", oval(16, lampY + 1, 1.3 + 0.4 * stage));
};
