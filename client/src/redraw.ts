import { useReducer } from "preact/hooks";

/** Gives a way to draw the component again, for when something that it reads from outside has changed. */
export function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}
