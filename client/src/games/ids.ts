import { en, type Text } from "#shared/text/en.ts";

export type GameId = keyof Text["games"];

/** In the order that they are offered. The first is the default. */
export const GAME_IDS = Object.keys(en.games) as readonly GameId[];

export function gameIdFrom(value: unknown): GameId | undefined {
  return GAME_IDS.find((id) => id === value);
}
