import type { JSX } from "preact";
import { problemTextFrom } from "../../../problem.ts";
import { text } from "../../../text.ts";
import type { CaveOrder } from "./cave-order.ts";

/** It is there even while it is empty, so that a screen reader hears it change. */
export function OrderStatus({ order: { status } }: { order: CaveOrder }): JSX.Element {
  return (
    <p class="order-status" role="status" data-stage={status?.stage}>
      {status && problemTextFrom(text.endless.stages, status.stage)}
    </p>
  );
}
