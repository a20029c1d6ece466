// For a game whose server makes levels to order, the controls that ask for one. They are part of the extras, and so
// not of its kit, which a play link waits for.

import type { ComponentType } from "preact";
import type { Progress } from "../progress.ts";
import type { Room } from "../screens/room/room.ts";
import { AnotherCave } from "./cave/endless/another-cave.tsx";
import { FreshCaves } from "./cave/endless/fresh-caves.tsx";
import type { GameId } from "./ids.ts";

interface LevelMaker {
  /** At the top of the picker. */
  readonly Offer: ComponentType<{ room: Room; progress: Progress; onPick: (levelId: string) => void }>;
  /** The leader's button on the result of such a level. */
  readonly Another: ComponentType<{ room: Room; isMain: boolean }>;
}

export const LEVEL_MAKERS: Readonly<Partial<Record<GameId, LevelMaker>>> = {
  cave: { Offer: FreshCaves, Another: AnotherCave },
};
