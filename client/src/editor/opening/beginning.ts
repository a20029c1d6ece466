import type { Replay } from "#shared/core/replay.ts";
import type { ServerRefusal } from "#shared/net/protocol.ts";
import type { Draft } from "../draft/draft.ts";
import type { Lineage } from "../workbench.ts";

/** What a new draft starts from. */
export interface Beginning {
  readonly draft: Draft;
  /** It can be had again, so it is not worth keeping until it is edited. */
  readonly isUntouched: boolean;
  readonly lineage?: Lineage;
  readonly win?: Replay;
  /** What our text format could not hold of it, in English. */
  readonly losses?: readonly string[];
}

/** Why nothing was opened. The `detail` is a reader's own message, in English. */
export interface Obstacle {
  readonly obstacle:
    | "tooBig"
    | "tooLong"
    | "unreadable"
    | "notText"
    | "noLevel"
    | "well"
    | "noSuchLevel"
    | "noSuchDraft"
    | "noServer"
    | "failed"
    | ServerRefusal;
  readonly detail?: string;
}
