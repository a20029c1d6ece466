// Joins a channel to the server and to the browser's clock.

import { TICKS_PER_SECOND } from "#shared/core/time.ts";
import type { LinkedRoom } from "#shared/net/protocol.ts";
import type { RunListing } from "#shared/net/runs.ts";
import { api } from "../../api.ts";
import { OnlineSource } from "../../sources/online.ts";
import { ReplaySource } from "../../sources/replay.ts";
import { fetchReplay } from "../../sources/replay-fetch.ts";
import type { Studio } from "./channel.ts";
import { demo } from "./demos.ts";
import { Reel } from "./reel.ts";

/** Of a longer run, only the end is shown. */
const MAX_FILM_TICKS = 5 * 60 * TICKS_PER_SECOND;

export function createStudio(): Studio {
  const reel = new Reel({
    bestRuns: () => api<RunListing[]>("replays").catch(() => []),
    async replayOf({ replay }) {
      const answer = await fetchReplay(replay);
      return "kind" in answer ? undefined : answer;
    },
    demo,
  });
  return {
    nowMs: () => performance.now(),
    listRooms: () => api<LinkedRoom[]>("rooms").catch(() => undefined),
    nextFilm: () => reel.next(),
    watch: (id) => new OnlineSource({ kind: "watch", id, isTv: true }),
    play({ opened }) {
      const source = new ReplaySource(opened);
      const { ticks } = opened.replay.result;
      if (ticks > MAX_FILM_TICKS) source.seek(ticks - MAX_FILM_TICKS);
      return source;
    },
  };
}
