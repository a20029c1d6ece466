import { useEffect, useState } from "preact/hooks";
import type { Replay } from "#shared/core/replay.ts";
import { replayFrom } from "#shared/core/replay-file.ts";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { api } from "../../api.ts";
import { fetchOwnRuns } from "../../screens/records/own-runs.ts";
import { fetchReplay } from "../../sources/replay-fetch.ts";
import { BackRoom } from "../back-room/back-room.ts";
import { proofOf } from "../trial/proof.ts";
import type { Workbench } from "../workbench.ts";

const RUNS_LOOKED_AT = 20;
const WINS_TRIED = 3;

/**
 * A replay that wins the draft as it is now: the author's last win of it here, or with friends, or else the one that
 * it was published with. Nothing while that is being found out.
 */
export function useProof(bench: Workbench): Replay | "none" | undefined {
  const [proof, setProof] = useState<Replay | "none">();
  useEffect(() => {
    const { draft, notes } = bench;
    const backRoom = new BackRoom();
    let isWanted = true;
    const prove = async (wins: Replay[]): Promise<Replay | undefined> =>
      isWanted && wins.length > 0 ? backRoom.do("prove", [draft, wins]).catch(() => proofOf(draft, wins)) : undefined;
    const find = async (): Promise<Replay | "none"> =>
      (await prove(notes.win ? [notes.win] : [])) ??
      (await prove(await winsWithFriends())) ??
      (await prove(await publishedWins(notes.lineage.versionOf))) ??
      "none";
    void find().then(setProof);
    return () => {
      isWanted = false;
      backRoom.stop();
    };
  }, []);
  return proof;
}

async function winsWithFriends(): Promise<Replay[]> {
  const { runs } = await fetchOwnRuns(RUNS_LOOKED_AT).catch(() => ({ runs: [] }));
  const won = runs.filter(({ level, outcome }) => isDraftId(level) && outcome === "won").slice(0, WINS_TRIED);
  const opened = await Promise.all(won.map(({ replay }) => fetchReplay(replay)));
  return opened.flatMap((each) => ("kind" in each ? [] : each.replay));
}

async function publishedWins(id: string | undefined): Promise<Replay[]> {
  const file = id && (await api<unknown>(`caves/${id}/proof`).catch(() => undefined));
  const read = replayFrom(file);
  return "replay" in read ? [read.replay] : [];
}
