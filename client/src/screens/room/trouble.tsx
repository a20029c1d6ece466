import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PRACTICE_URL } from "../../address.ts";
import type { Trouble } from "../../sources/source.ts";
import { PageLink } from "../page-link.tsx";

/** A hiccup that passes sooner is not worth a flash on screen. */
const STEADY_AFTER_MS = 300;

const WORDS: Readonly<Record<Trouble, { title: string; forPlayer?: string; offersPractice?: true }>> = {
  waiting: { title: "Waiting for the server…" },
  tooSlow: {
    title: "Your connection cannot keep up",
    forPlayer: "Your keys are off, and your digger is shielded, until it has caught up.",
  },
  reconnecting: { title: "Connection lost. Reconnecting…", forPlayer: "Your seat is held for two minutes." },
  longOutage: {
    title: "The server cannot be reached. Reconnecting…",
    forPlayer: "Your seat is held for two minutes, and your digger is shielded.",
    offersPractice: true,
  },
  seatExpired: {
    title: "Your seat is lost. Still reconnecting…",
    forPlayer: "It was held for two minutes. You get another, if there is room.",
    offersPractice: true,
  },
  reseated: { title: "You are back, in a new seat", forPlayer: "Your old one was lost after two minutes away." },
  noSuchCave: { title: "That cave did not load", forPlayer: "It comes from the server, which cannot be reached." },
};

/** Says what is amiss, at the top of the cave and without hiding it. */
export function TroubleNote({ trouble, isPlayer }: { trouble?: Trouble; isPlayer: boolean }): JSX.Element {
  const [steady, setSteady] = useState<Trouble>();
  useEffect(() => {
    const timer = setTimeout(() => setSteady(trouble), STEADY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [trouble]);
  const words = steady && WORDS[steady];
  return (
    <div class="trouble" role="status">
      {words && (
        <div>
          <strong>{words.title}</strong>
          {isPlayer && words.forPlayer && <p class="quiet">{words.forPlayer}</p>}
        </div>
      )}
      {words?.offersPractice && <PageLink to={PRACTICE_URL}>Practise alone</PageLink>}
    </div>
  );
}
