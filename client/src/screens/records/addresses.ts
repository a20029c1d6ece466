import { SERVER_URL } from "../../address.ts";
import type { Choice } from "./choice.ts";

/** Says only what differs from the defaults. */
export function queryOf({ level, difficulty, players, by, peopleOnly }: Choice): string {
  const fields = Object.entries({ level, difficulty: difficulty !== 1 && difficulty, players, by, peopleOnly });
  const query = new URLSearchParams(fields.flatMap(([name, value]) => (value ? [[name, String(value)]] : [])));
  return query.toString().replaceAll("%2F", "/");
}

export function recordsAddress(choice: Choice): string {
  return new URL(`records?${queryOf(choice)}`, SERVER_URL).href;
}
