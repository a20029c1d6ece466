// The admin's rulings. One that has ended stays for a while, to overrule a server that missed its end.

import type { Ruling } from "#shared/net/admin.ts";
import { ENDED_RULING_KEPT_MS, type StoredRulings } from "../store.ts";
import { subjectOf } from "../subjects.ts";
import { keyOf } from "./keys.ts";
import { asSoleWriter } from "./ledger.ts";
import { beginSweep, isSweeping } from "./sweeps.ts";
import type { Db } from "./tables.ts";

export async function readRulings(db: Db): Promise<StoredRulings> {
  const rulings = await db
    .selectFrom("rulings")
    .select(["kind", "text", "note", "made_at_ms as madeAtMs", "ends_at_ms as endsAtMs"])
    .execute();
  return { rulings, isSweeping: await isSweeping(db) };
}

export function saveRulings(database: Db, rulings: readonly Ruling[], nowMs: number): Promise<void> {
  return asSoleWriter(database, async (db, ledger) => {
    for (const ruling of rulings) {
      const { kind, text, note, madeAtMs: made_at_ms, endsAtMs: ends_at_ms } = ruling;
      const subject = keyOf(subjectOf(ruling));
      const held = await db.selectFrom("rulings").select("made_at_ms").where("subject", "=", subject).execute();
      if (held.some((row) => row.made_at_ms >= made_at_ms)) continue;
      await db.deleteFrom("rulings").where("subject", "=", subject).execute();
      await db.insertInto("rulings").values({ subject, kind, text, note, made_at_ms, ends_at_ms }).execute();
      if (kind === "name" && ends_at_ms > nowMs) await beginSweep(db, ledger, { seeks: "names" });
    }
    const longAgoMs = nowMs - ENDED_RULING_KEPT_MS;
    await db.deleteFrom("rulings").where("ends_at_ms", "<", longAgoMs).where("made_at_ms", "<", longAgoMs).execute();
  });
}
