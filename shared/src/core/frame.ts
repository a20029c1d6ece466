// A state on the wire. A frame holds the tick, four lists of changes (cells, variables, inputs,
// serials) and the events. A snapshot is the state's size, then a frame against an all-zero state.

import { Events } from "./events.ts";
import { carryOver, MAX_SEATS } from "./input.ts";
import { catchUpRandom, DRAWS, FIRST_SENT_VAR } from "./random.ts";
import { copyState, createState, type State } from "./state.ts";
import { VarintReader, VarintWriter } from "./varint.ts";

/** A round as of its latest tick. */
export interface Scene {
  readonly state: State;
  /** The inputs that the tick applied. */
  readonly inputs: Int32Array;
  /** For each seat, the serial of its latest message that has been applied. */
  readonly serials: Uint8Array;
  readonly events: Events;
}

type Known = Omit<Scene, "events">;

type Numbers = Uint8Array | Uint16Array | Int32Array;

const END_OF_CHANGES = 0;
const writer = new VarintWriter();

/** Follows one scene from tick to tick, remembering what its receivers already know. */
export class FrameEncoder {
  private readonly known: Known;

  constructor(private readonly scene: Scene) {
    this.known = { state: copyState(scene.state), inputs: scene.inputs.slice(), serials: scene.serials.slice() };
  }

  /** Call after every tick. Gives nothing when nothing happened. */
  nextFrame(): Uint8Array | undefined {
    const { events } = this.scene;
    writer.clear();
    carryOver(this.known.inputs);
    const changeCount = writeChangesSince(this.known, this.scene);
    if (changeCount + events.count === 0) return undefined;
    writer.write(events.count);
    events.forEach(writeEvent);
    return writer.toBytes();
  }
}

export function encodeSnapshot(scene: Scene): Uint8Array {
  const { width, height, vars, memo } = scene.state;
  writer.clear();
  for (const size of [width, height, vars.length, memo.length]) writer.write(size);
  writeChangesSince(blank(createState(width, height, vars.length)), scene);
  writer.write(0);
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
  return { state, inputs: new Int32Array(MAX_SEATS), serials: new Uint8Array(MAX_SEATS) };
}

function writeChangesSince(known: Known, { state, inputs, serials }: Scene): number {
  writer.write(state.tick);
  return (
    writeChanges(known.state.cells, state.cells, 0) +
    writeChanges(known.state.vars, state.vars, FIRST_SENT_VAR) +
    writeChanges(known.inputs, inputs, 0) +
    writeChanges(known.serials, serials, 0)
  );
}

/** Each change is its distance from the one before, then its value. Updates `known`. */
function writeChanges(known: Numbers, current: Numbers, first: number): number {
  let count = 0;
  let previous = first - 1;
  for (let i = first; i < current.length; i++) {
    if (known[i] === current[i]) continue;
    known[i] = current[i];
    writer.write(i - previous);
    writer.write(current[i]);
    previous = i;
    count++;
  }
  writer.write(END_OF_CHANGES);
  return count;
}

function writeEvent(kind: number, at: number, detail: number): void {
  writer.write(kind);
  writer.write(at);
  writer.write(detail);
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
  readChanges(reader, serials, 0);
  events.clear();
  for (let left = reader.read(); left > 0; left--) events.add(reader.read(), reader.read(), reader.read());
}

function readChanges(reader: VarintReader, target: Numbers, first: number): void {
  let index = first - 1;
  for (let distance = reader.read(); distance !== END_OF_CHANGES; distance = reader.read()) {
    index += distance;
    target[index] = reader.read();
  }
}
