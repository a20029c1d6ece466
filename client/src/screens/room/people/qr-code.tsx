import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { text } from "../../../text.ts";

/** Dark on light with a margin, whatever the page's colours: many scanners read nothing else. */
export function QrCode({ url }: { url: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges" role="img" aria-label={text.invite.qr}>
      <path d={path} />
    </svg>
  );
}
