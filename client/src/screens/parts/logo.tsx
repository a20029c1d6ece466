import type { JSX } from "preact";
import logoUrl from "../../brand/logo.svg";

export function Logo(): JSX.Element {
  return <img class="logo" src={logoUrl} alt="Cavemates" />;
}
