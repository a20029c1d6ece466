// The few strokes that all our art is made of. A `path` is SVG path data.

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const INK = "#1b1016";
export const WHOLE_CELL = "M0 0h32v32H0z";
const EVERYWHERE = "M-99-99h999v999H-99z";

export function fill(pen: Pen, colour: string | CanvasGradient, path: string): void {
  pen.fillStyle = colour;
  pen.fill(new Path2D(path));
}

export function line(pen: Pen, colour: string, width: number, path: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

export function outlined(pen: Pen, colour: string | CanvasGradient, path: string): void {
  line(pen, INK, 2, path);
  fill(pen, colour, path);
}

/** Outlined, and lit from above. Its middle keeps exactly its colour. */
export function solid(pen: Pen, colour: string, path: string, depth = 1.8): void {
  outlined(pen, colour, path);
  within(pen, path, () => {
    fillAround(pen, "#2a0a3a40", path, -depth / 3, -depth);
    fillAround(pen, "#ffffff60", path, depth / 5, depth / 2);
  });
}

export function within(pen: Pen, path: string, draw: () => void): void {
  pen.save();
  pen.clip(new Path2D(path));
  draw();
  pen.restore();
}

/** Fills all but the shape, moved by `dx` and `dy`. Within the shape itself, that leaves a crescent. */
export function fillAround(pen: Pen, colour: string, path: string, dx: number, dy: number): void {
  pen.translate(dx, dy);
  pen.fillStyle = colour;
  pen.fill(new Path2D(EVERYWHERE + path), "evenodd");
  pen.translate(-dx, -dy);
}

/** Draws with the origin at `x` and `y`. */
export function placed(pen: Pen, x: number, y: number, turn: number, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** A soft pool of `#rrggbb`. */
export function glow(pen: Pen, colour: string, x: number, y: number, radius: number, opacity: number): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const [index, alpha] of ["ff", "c0", "60", "1c", "00"].entries()) light.addColorStop(index / 4, colour + alpha);
  pen.globalAlpha = opacity;
  fill(pen, light, oval(x, y, radius));
  pen.globalAlpha = 1;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const arc = `a${radiusX} ${radiusY} 0 1 0`;
  return `M${x - radiusX} ${y}${arc} ${2 * radiusX} 0${arc} ${-2 * radiusX} 0z`;
}

export function star(x: number, y: number, points: number, outerRadius: number, innerRadius: number): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const radius = i % 2 === 0 ? outerRadius : innerRadius;
    const angle = (i * Math.PI) / points;
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  return `${through(corners)}z`;
}

export function through(points: readonly { readonly x: number; readonly y: number }[]): string {
  return `M${points.map(({ x, y }) => `${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}`).join("L")}`;
}

/** Left for right, about the middle of the cell. */
export function mirror(pen: Pen): void {
  pen.transform(-1, 0, 0, 1, 32, 0);
}

export function onBothSides(pen: Pen, drawLeftSide: () => void): void {
  for (const isMirrored of [false, true]) {
    pen.save();
    if (isMirrored) mirror(pen);
    drawLeftSide();
    pen.restore();
  }
}
