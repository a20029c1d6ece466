// Half a million inputs as little arrays would take several ticks to send to a thread. As one block they take none.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { InputChange } from "#shared/core/replay.ts";
import type { NewRun } from "../store.ts";

const FIELDS = 3;
/** Well under a millisecond's work. */
const INPUTS_A_TURN = 5000;

export interface PackedRun {
  /** Its replay has no inputs. */
  readonly run: NewRun;
  readonly inputs: Int32Array<ArrayBuffer>;
}

export async function packRun(run: NewRun): Promise<PackedRun> {
  const changes = run.replay.inputs;
  const count = changes.length;
  const inputs = new Int32Array(count * FIELDS);
  for (let index = 0; index < count; index++) {
    if (index > 0 && index % INPUTS_A_TURN === 0) await nextTurn();
    inputs.set(changes[index], index * FIELDS);
  }
  return { run: { ...run, replay: { ...run.replay, inputs: [] } }, inputs };
}

export function unpackRun({ run, inputs }: PackedRun): NewRun {
  const changes: InputChange[] = [];
  for (let at = 0; at < inputs.length; at += FIELDS) changes.push([inputs[at], inputs[at + 1], inputs[at + 2]]);
  return { ...run, replay: { ...run.replay, inputs: changes } };
}
