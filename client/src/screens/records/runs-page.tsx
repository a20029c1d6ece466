import type { JSX } from "preact";
import { Loading } from "../notice.tsx";

export function RunsPage(): JSX.Element {
  return <Loading />;
}
