import type { JSX } from "preact";

export function GalleryPage(): JSX.Element {
  return <main />;
}
