import type { JSX } from "preact";
import { Loading } from "../notice.tsx";

export function ReplayPage(): JSX.Element {
  return <Loading />;
}
