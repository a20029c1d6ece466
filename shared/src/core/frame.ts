// A state on the wire. A frame holds the tick, four lists of changes (cells, variables, inputs,
// serials) and the events. A snapshot is the state's size, then a frame against an all-zero state.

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
/** How a new value is sent. A serial goes whole, since it may be reset between two ticks. */
const [FLIPPED, WHOLE] = [-1, 0];
/** An event's detail is mostly a direction, which shares a byte with its kind. A larger one follows. */
const LARGE_DETAIL = 4;
const writer = new VarintWriter();

/** Follows one scene from tick to tick, remembering what its receivers already know. */
export class FrameEncoder {
  private readonly known: Known;
  private readonly inputs = new Int32Array(MAX_SEATS);

  constructor(private readonly scene: Scene) {
    this.known = { state: copyState(scene.state), inputs: scene.inputs.slice(), serials: scene.serials.slice() };
  }

  /** Leaves a tick with no events to the next frame. */
  skipTick(): void {
    const { inputs } = this.scene;
    for (let seat = 0; seat < MAX_SEATS; seat++) {
      this.inputs[seat] = inputs[seat] | (this.inputs[seat] - carriedOver(this.inputs[seat]));
    }
  }

  /** Call this or `skipTick` after every tick. Gives nothing when nothing happened. The bytes hold until the next are encoded. */
  nextFrame(): Uint8Array | undefined {
    const { scene, known, inputs } = this;
    this.skipTick();
    writer.clear();
    carryOver(known.inputs);
    const changeCount = writeChangesSince(known, scene.state, inputs, scene.serials);
    carryOver(inputs);
    if (changeCount + scene.events.count === 0) return undefined;
    writeEvents(scene.events);
    return writer.lendBytes();
  }
}

export function encodeSnapshot({ state, inputs, serials }: Scene): Uint8Array {
  const { width, height, vars, memo } = state;
  writer.clear();
  for (const size of [width, height, vars.length, memo.length]) writer.write(size);
  writeChangesSince(blank(createState(width, height, vars.length)), state, inputs, serials);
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

function writeChangesSince(known: Known, state: State, inputs: Int32Array, serials: Int32Array): number {
  writer.write(state.tick);
  return (
    writeChanges(known.state.cells, state.cells, 0) +
    writeChanges(known.state.vars, state.vars, FIRST_SENT_VAR) +
    writeChanges(known.inputs, inputs, 0) +
    writeChanges(known.serials, serials, 0, WHOLE)
  );
}

/**
 * Each change is its distance from the one before with a bit for "is now zero", and otherwise the
 * value, or just its bits that have flipped, which are few. Updates `known`.
 */
function writeChanges<Numbers extends Uint16Array | Int32Array>(
  known: Numbers,
  current: Numbers,
  first: number,
  base = FLIPPED,
): number {
  let count = 0;
  let previous = first - 1;
  for (let i = first; i < current.length; i++) {
    const value = current[i];
    if (known[i] === value) continue;
    writer.write(2 * (i - previous) + Number(value === 0));
    if (value !== 0) writer.write(value ^ (known[i] & base));
    known[i] = value;
    previous = i;
    count++;
  }
  writer.write(END_OF_CHANGES);
  return count;
}

function writeEvents(events: Events): void {
  let previous = 0;
  events.forEach((kind, at, detail) => {
    const small = Math.min(detail >>> 0, LARGE_DETAIL);
    writer.write(kind * (LARGE_DETAIL + 1) + small);
    writer.writeSigned(at - previous);
    if (small === LARGE_DETAIL) writer.write(detail);
    previous = at;
  });
}

function readFrame(reader: VarintReader, { state, inputs, serials, events }: Scene): void {
  const tableDraws = state.vars[DRAWS];
  state.tick = reader.read();
  readChanges(reader, state.cells, 0);
  state.memo.fill(0);
  readChanges(reader, state.vars, FIRST_SENT_VAR);
  catchUpRandom(state.vars, tableDraws);
  carryOver(inputs);
  readChanges(reader, inputs, 0);
  readChanges(reader, serials, 0, WHOLE);
  readEvents(reader, events);
}

function readChanges(reader: VarintReader, target: Uint16Array | Int32Array, first: number, base = FLIPPED): void {
  let index = first - 1;
  for (let head = reader.read(); head !== END_OF_CHANGES; head = reader.read()) {
    index += head >> 1;
    target[index] = head & 1 ? 0 : (target[index] & base) ^ reader.read();
  }
}

function readEvents(reader: VarintReader, events: Events): void {
  events.clear();
  for (let at = 0; !reader.isAtEnd; ) {
    const head = reader.read();
    const small = head % (LARGE_DETAIL + 1);
    at += reader.readSigned();
    events.add((head - small) / (LARGE_DETAIL + 1), at, small === LARGE_DETAIL ? reader.read() : small);
  }
}
