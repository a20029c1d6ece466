import type { GameId } from "../../games/ids.ts";
import { extras, loadExtras } from "../../load-extras.ts";
import type { Room } from "./room.ts";

/** Picks the level that this browser would go on with. Without the list of levels, the picker is opened to say why. */
export async function switchGame(room: Room, game: GameId, openPicker: () => void): Promise<void> {
  if (!extras) await loadExtras();
  if (extras) room.command({ type: "pick", level: extras.shelf.firstUnclearedId(game) });
  else openPicker();
}
