import type { JSX } from "preact";

export function CavePage(): JSX.Element {
  return <main />;
}
