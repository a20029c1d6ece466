import type { JSX } from "preact";
import { Loading } from "../notice.tsx";

export function RecordsPage(): JSX.Element {
  return <Loading />;
}
