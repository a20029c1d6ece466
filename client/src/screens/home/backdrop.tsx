import type { JSX } from "preact";
import type { GameId } from "../../games/ids.ts";
import { useKit } from "../../games/kits.ts";
import type { Demo } from "../../sources/demo.ts";
import { DemoPicture } from "../parts/demo-picture.tsx";

const SHOWCASES = import.meta.glob<Demo>("../../games/*/showcase.ts", { import: "SHOWCASE", eager: true });

/** A round of the chosen game, which plays behind the page. */
export function Backdrop({ game }: { game: GameId }): JSX.Element | null {
  const kit = useKit(game);
  const demo = SHOWCASES[`../../games/${game}/showcase.ts`];
  return typeof kit === "object" && demo ? <DemoPicture key={game} kit={kit} demo={demo} purpose="backdrop" /> : null;
}
