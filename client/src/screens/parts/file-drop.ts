// Files that are dropped on a page. The home page has this too, so it imports nothing of the replay's.

import { useEffect, useState } from "preact/hooks";
import { goTo, SERVER_URL } from "../../address.ts";

let handedOver: File | undefined;

/** Goes to the page for replays from files, which will open this one. */
export function watchFile(file: File): void {
  handedOver = file;
  goTo(new URL("replay", SERVER_URL));
}

export function takeHandedFile(): File | undefined {
  const file = handedOver;
  handedOver = undefined;
  return file;
}

/** Says whether a file is being held over the page. `onFile` must be the same function each time. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const { type, dataTransfer, relatedTarget } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      // Else the browser would leave the page to show the file.
      event.preventDefault();
      setOver(type === "dragover" || (type === "dragleave" && relatedTarget !== null));
      if (type === "drop" && dataTransfer.files.length > 0) onFile(dataTransfer.files[0]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFile]);
  return isOver;
}
