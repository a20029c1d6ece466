import type { JSX } from "preact";
import { Loading } from "../notice.tsx";

export function TvPage(): JSX.Element {
  return <Loading />;
}
