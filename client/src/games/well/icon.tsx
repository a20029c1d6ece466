import type { JSX } from "preact";
import { Icon } from "../../screens/parts/icon.tsx";
import { paintPortrait, type Subject } from "../../views/well/portraits.ts";

export function WellIcon({ of, size }: { of: Subject; size: number }): JSX.Element {
  return <Icon paint={paintPortrait} of={of} size={size} />;
}
