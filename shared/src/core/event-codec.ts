// The events of a frame. Most happen where something has just arrived, and in the same order, so
// an event names its cell by a step along the list of arrivals, and usually fits in one byte.

import { lastIndexUpTo } from "./binary-search.ts";
import type { Events } from "./events.ts";
import type { VarintReader, VarintWriter } from "./varint.ts";

/** From the last event's place in that list, the likeliest first. */
const STEPS = [1, 0, 2, -1];
/** An event's first number holds its kind, a detail of 0 to 3 and an index into STEPS. This says that one follows whole. */
const OTHER = 4;
const CHOICES = OTHER + 1;

/** `arrivals` are the cells that have changed and are not empty, in reading order. */
export function writeEvents(writer: VarintWriter, events: Events, arrivals: readonly number[]): void {
  let place = -1;
  events.forEach((kind, at, detail) => {
    let step = 0;
    while (step < OTHER && arrivalAt(arrivals, place + STEPS[step]) !== at) step++;
    const small = Math.min(detail >>> 0, OTHER);
    writer.write((kind * CHOICES + small) * CHOICES + step);
    if (step === OTHER) writer.write(at);
    if (small === OTHER) writer.write(detail);
    place = step === OTHER ? lastIndexUpTo(arrivals, at) : place + STEPS[step];
  });
}

export function readEvents(reader: VarintReader, events: Events, arrivals: readonly number[]): void {
  events.clear();
  for (let place = -1; !reader.isAtEnd; ) {
    const head = reader.read();
    const [step, small] = [head % CHOICES, Math.floor(head / CHOICES) % CHOICES];
    const at = step === OTHER ? reader.read() : arrivals[place + STEPS[step]];
    events.add(Math.floor(head / CHOICES ** 2), at, small === OTHER ? reader.read() : small);
    place = step === OTHER ? lastIndexUpTo(arrivals, at) : place + STEPS[step];
  }
}

function arrivalAt(arrivals: readonly number[], place: number): number | undefined {
  return place >= 0 && place < arrivals.length ? arrivals[place] : undefined;
}
