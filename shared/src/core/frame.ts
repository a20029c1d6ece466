// A state on the wire. A frame holds the tick, four lists of changes (cells, variables, inputs,
// serials) and the events. A snapshot is the state's size, then a frame against an all-zero state.

import { readEvents, writeEvents } from "./event-codec.ts";
import { Events } from "./events.ts";
import { carriedOver, carryOver, MAX_SEATS } from "./input.ts";
import { catchUpRandom, DRAWS, FIRST_SENT_VAR } from "./random.ts";
import { copyState, createState, type State } from "./state.ts";
import { VarintReader, VarintWriter } from "./varint.ts";

/** A round as of its latest tick. */
export interface Scene {
  readonly state: State;
  /** The inputs that the tick applied. In a copy, also the presses of the ticks that were skipped before it. */
  readonly inputs: Int32Array;
  /** For each seat, the serial of its latest message that has been applied. */
  readonly serials: Int32Array;
  readonly events: Events;
}

type Known = Omit<Scene, "events">;

const END_OF_CHANGES = 0;
/**
 * Masks for the old value, with which the new one is xored. A variable or an input goes as the bits that have
 * flipped, which are few. A serial goes whole, because it may be reset between ticks.
 */
const [FLIPPED, WHOLE] = [-1, 0];
const writer = new VarintWriter();

/** Follows one scene from tick to tick, remembering what its receivers already know. */
export class FrameEncoder {
  private readonly known: Known;
  /** The latest tick's, with the presses of the ticks that were skipped before it. */
  private readonly inputs = new Int32Array(MAX_SEATS);

  constructor(private readonly scene: Scene) {
    this.known = { state: copyState(scene.state), inputs: scene.inputs.slice(), serials: scene.serials.slice() };
  }

  /** Call when someone is sent a snapshot. It may hold a serial that was reset since the last frame. */
  noteSnapshot(): void {
    const { serials } = this.known;
    for (let seat = 0; seat < MAX_SEATS; seat++) if (serials[seat] !== this.scene.serials[seat]) serials[seat] = -1;
  }

  /** Leaves a tick with no events to the next frame, which will tell of its presses too. */
  skipTick(): void {
    const { inputs } = this.scene;
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      const unsentPresses = this.inputs[seat] - carriedOver(this.inputs[seat]);
      this.inputs[seat] = inputs[seat] | unsentPresses;
    }
  }

  /** Call this or `skipTick` after every tick. Gives nothing when nothing happened. The bytes hold until the next are encoded. */
  nextFrame(): Uint8Array | undefined {
    const { scene, known, inputs } = this;
    this.skipTick();
    writer.clear();
    carryOver(known.inputs);
    const arrivals: number[] = [];
    const changeCount = writeChangesSince(known, { state: scene.state, inputs, serials: scene.serials }, arrivals);
    carryOver(inputs);
    if (changeCount + scene.events.count === 0) return undefined;
    writeEvents(writer, scene.events, arrivals);
    return writer.lendBytes();
  }
}

export function encodeSnapshot({ state, inputs, serials }: Scene): Uint8Array {
  const { width, height, vars, memo } = state;
  writer.clear();
  for (const size of [width, height, vars.length, memo.length]) writer.write(size);
  writeChangesSince(blank(createState(width, height, vars.length)), { state, inputs, serials });
  return writer.toBytes();
}

export function decodeSnapshot(bytes: Uint8Array): Scene {
  const reader = new VarintReader(bytes);
  const state = createState(reader.read(), reader.read(), reader.read(), reader.read());
  const scene = { ...blank(state), events: new Events(state) };
  readFrame(reader, scene);
  return scene;
}

export function applyFrame(scene: Scene, bytes: Uint8Array): void {
  readFrame(new VarintReader(bytes), scene);
}

export function tickOfFrame(bytes: Uint8Array): number {
  return new VarintReader(bytes).read();
}

function blank(state: State): Known {
  return { state, inputs: new Int32Array(MAX_SEATS), serials: new Int32Array(MAX_SEATS) };
}

/** Adds to `arrivals` the cells that have changed and are not empty. */
function writeChangesSince(known: Known, { state, inputs, serials }: Known, arrivals?: number[]): number {
  writer.write(state.tick);
  return (
    writeCells(known.state.cells, state.cells, arrivals) +
    writeNumbers(known.state.vars, state.vars, FIRST_SENT_VAR, FLIPPED) +
    writeNumbers(known.inputs, inputs, 0, FLIPPED) +
    writeNumbers(known.serials, serials, 0, WHOLE)
  );
}

/** Each change is its distance from the one before, with a bit for "now empty", and else its value. Updates `known`. */
function writeCells(known: Uint16Array, cells: Uint16Array, arrivals?: number[]): number {
  let [count, previous] = [0, -1];
  for (let at = firstChange(known, cells, 0); at < cells.length; at = firstChange(known, cells, at + 1)) {
    const cell = cells[at];
    writer.write(2 * (at - previous) + Number(cell === 0));
    if (cell !== 0) {
      writer.write(cell);
      arrivals?.push(at);
    }
    known[at] = cell;
    previous = at;
    count++;
  }
  writer.write(END_OF_CHANGES);
  return count;
}

/** A loop of its own, which the compiler keeps tight: it runs over the whole grid for every frame. */
function firstChange(known: Uint16Array, cells: Uint16Array, from: number): number {
  const { length } = cells;
  let at = from;
  while (at < length && known[at] === cells[at]) at++;
  return at;
}

/** Each change is its distance from the one before, then its value. Updates `known`. */
function writeNumbers(known: Int32Array, current: Int32Array, first: number, mask: number): number {
  let [count, previous] = [0, first - 1];
  for (let i = first; i < current.length; i++) {
    if (known[i] === current[i]) continue;
    writer.write(i - previous);
    writer.write(current[i] ^ (known[i] & mask));
    known[i] = current[i];
    previous = i;
    count++;
  }
  writer.write(END_OF_CHANGES);
  return count;
}

function readFrame(reader: VarintReader, { state, inputs, serials, events }: Scene): void {
  const tableDraws = state.vars[DRAWS];
  state.tick = reader.read();
  const arrivals = readCells(reader, state.cells);
  state.memo.fill(0);
  readNumbers(reader, state.vars, FIRST_SENT_VAR, FLIPPED);
  catchUpRandom(state.vars, tableDraws);
  carryOver(inputs);
  readNumbers(reader, inputs, 0, FLIPPED);
  readNumbers(reader, serials, 0, WHOLE);
  readEvents(reader, events, arrivals);
}

function readCells(reader: VarintReader, cells: Uint16Array): number[] {
  const arrivals: number[] = [];
  for (let at = -1, head = reader.read(); head !== END_OF_CHANGES; head = reader.read()) {
    at += head >> 1;
    cells[at] = head & 1 ? 0 : reader.read();
    if (cells[at] !== 0) arrivals.push(at);
  }
  return arrivals;
}

function readNumbers(reader: VarintReader, target: Int32Array, first: number, mask: number): void {
  for (let i = first - 1, distance = reader.read(); distance !== END_OF_CHANGES; distance = reader.read()) {
    i += distance;
    target[i] = (target[i] & mask) ^ reader.read();
  }
}
