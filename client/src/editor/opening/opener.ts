import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { OpenDraft } from "../drafts/open-draft.ts";
import type { StoredDraft } from "../drafts/stored-drafts.ts";
import { editorText } from "../words.ts";
import type { Beginning, Obstacle } from "./beginning.ts";
import { draftAtAddress, keepInAddress, lastDraft } from "./from-address.ts";
import type { Offer } from "./from-text.ts";

/** Whatever an author may try to open. */
export type Opening = StoredDraft | Beginning | Obstacle | readonly Offer[];

/** What the author must read or choose before going on. */
export type Report = Obstacle | { readonly offers: readonly Offer[] } | { readonly losses: readonly string[] };

export interface Opener {
  /** Missing only until the first is there. */
  readonly current: OpenDraft | undefined;
  readonly report: Report | undefined;
  /** Something is being fetched or made. */
  readonly isBusy: boolean;
  /** It is the same function each time. Of several that are under way, the last counts. */
  open(opening: Opening | Promise<Opening>): void;
  dismiss(): void;
}

/** The one way by which a draft comes on to the bench. The one before stays among the drafts. */
export function useOpener(): Opener {
  const [shown, show] = useState<Pick<Opener, "current" | "report">>({ current: undefined, report: undefined });
  const [isBusy, setBusy] = useState(false);
  const latest = useRef<{ current?: OpenDraft; awaited?: unknown }>({}).current;

  const open = useMemo(() => {
    const take = (opening: Opening): void => {
      if ("length" in opening && opening.length === 1) return take(opening[0].open(1));
      if ("length" in opening || "obstacle" in opening) {
        if (!latest.current) take(lastDraft());
        return show({ current: latest.current, report: "obstacle" in opening ? opening : { offers: opening } });
      }
      latest.current?.save(Date.now());
      if (latest.current?.isAtRisk && !confirm(editorText().shell.leaveUnsaved)) return;
      if (!("id" in opening)) latest.current = OpenDraft.begin(opening, Date.now());
      else if (opening.id !== latest.current?.id) latest.current = new OpenDraft(opening);
      if (latest.current) keepInAddress(latest.current.id);
      const losses = ("losses" in opening && opening.losses) || [];
      show({ current: latest.current, report: losses.length > 0 ? { losses } : undefined });
    };
    return async (pending: Opening | Promise<Opening>): Promise<void> => {
      latest.awaited = pending;
      setBusy(true);
      const opening = await pending;
      if (latest.awaited !== pending) return;
      setBusy(false);
      take(opening);
    };
  }, []);

  useEffect(() => {
    void open(draftAtAddress());
    return () => {
      latest.awaited = undefined;
    };
  }, []);
  return { ...shown, isBusy, open, dismiss: () => show({ current: latest.current, report: undefined }) };
}
