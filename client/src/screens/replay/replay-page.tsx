import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { currentPage } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { type FileContents, readReplayFile } from "../../sources/replay-disk.ts";
import { fetchReplay } from "../../sources/replay-fetch.ts";
import { type CaveRecording, openRecording } from "../../sources/replay-recordings.ts";
import { takeHandedFile, useFileDrop, watchFile } from "../parts/file-drop.ts";
import { Waiting } from "../parts/waiting.tsx";
import { FilePage } from "./file-page.tsx";
import { ReplayScreen } from "./replay-screen.tsx";
import "./replay.css";

/** `/replay/ID` plays a run that the server keeps, and `/replay` a file. */
export function ReplayPage(): JSX.Element {
  const page = currentPage();
  const id = page.kind === "replay" ? page.id : undefined;
  const [shown, setShown] = useState<FileContents | "waiting" | undefined>(id === undefined ? undefined : "waiting");
  const [recordings, setRecordings] = useState<readonly CaveRecording[]>([]);
  const requests = useRef(0);

  /** Of several that are asked for, the last is shown, whichever arrives first. */
  const show = useCallback(async (arriving: Promise<FileContents>): Promise<void> => {
    const request = ++requests.current;
    setShown("waiting");
    const contents = await arriving;
    if (request !== requests.current) return;
    setShown(contents);
    if (!("recordings" in contents)) return;
    setRecordings(contents.recordings);
    if (contents.recordings.length === 1) await show(openRecording(contents.recordings[0]));
  }, []);
  const openFile = useCallback(
    (file: File): void => {
      setRecordings([]);
      if (id === undefined) void show(readReplayFile(file));
      else watchFile(file);
    },
    [id, show],
  );
  const isFileOver = useFileDrop(openFile);
  useEffect(() => {
    const file = takeHandedFile();
    if (id !== undefined) void show(fetchReplay(id));
    else if (file) openFile(file);
  }, [id]);

  const words = lateText().replay;
  const screen = (): JSX.Element => {
    if (shown === "waiting") return <Waiting for={id === undefined ? words.reading : words.fetching} />;
    if (shown && "replay" in shown) {
      const onBack = recordings.length > 1 ? (): void => setShown(undefined) : undefined;
      return <ReplayScreen key={requests.current} opened={shown} id={id} onFile={openFile} onBack={onBack} />;
    }
    return (
      <FilePage
        failure={shown && "kind" in shown ? shown : undefined}
        recordings={recordings}
        onFile={openFile}
        onRecording={(recording) => show(openRecording(recording))}
      />
    );
  };
  return (
    <>
      {screen()}
      {isFileOver && <p class="drop-cover">{words.files.drop}</p>}
    </>
  );
}
