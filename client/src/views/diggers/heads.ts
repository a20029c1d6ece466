import { fill, glow, INK, line, outlined, oval, type Pen } from "../pen.ts";
import { SEAT_COLOURS } from "../seat-colours.ts";
import { type Sprite, spanning } from "../sprite.ts";
import { SPECIES, type Species } from "./species.ts";

export const Face = { ahead: 0, up: 1, down: 2, blinking: 3, effort: 4, worried: 5, dazed: 6 } as const;
const FACE_COUNT = Object.keys(Face).length;

export const HEAD_VARIANTS = SPECIES.length * FACE_COUNT;

export function headVariant(seat: number, face: number): number {
  return seat * FACE_COUNT + face;
}

export const head: Sprite = spanning(1.25, (pen, variant) => {
  const seat = Math.floor(variant / FACE_COUNT);
  const species = SPECIES[seat];
  species.draw(pen, SEAT_COLOURS[seat]);
  drawEyes(pen, species, variant % FACE_COUNT);
  const [x, y] = species.lamp;
  outlined(pen, "#fffbe0", oval(x, y, 2.1));
  glow(pen, "#fff2b0", x, y, 6, 0.7);
});

function drawEyes(pen: Pen, { eyes: [left, right, y], eyeColour = INK }: Species, face: number): void {
  for (const x of [left, right]) {
    const inward = x === left ? 1 : -1;
    if (face === Face.blinking) line(pen, eyeColour, 1.1, `M${x - 1.5} ${y}q1.5 1.4 3 0`);
    else if (face === Face.dazed) line(pen, eyeColour, 1.2, `M${x - 1.6} ${y - 1.6}l3.2 3.2m0-3.2l-3.2 3.2`);
    else if (face === Face.effort)
      line(pen, eyeColour, 1.2, `M${x - 1.4 * inward} ${y - 1.6}l${2.8 * inward} 1.6l${-2.8 * inward} 1.4`);
    else if (face === Face.worried) {
      line(pen, INK, 1.2, oval(x, y, 2.2, 2.5));
      fill(pen, "#ffffff", oval(x, y, 2.2, 2.5));
      fill(pen, INK, oval(x, y - 1.1, 1.1));
    } else {
      const gazeY = y + (face === Face.up ? -0.8 : face === Face.down ? 0.9 : 0);
      fill(pen, eyeColour, oval(x, gazeY, 1.5, 2.1));
      fill(pen, "#ffffff", oval(x + 0.45, gazeY - 0.8, 0.6));
    }
  }
}
