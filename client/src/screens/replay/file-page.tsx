// The page when nothing is playing: it asks for a file, lists what is in one, or says what is wrong.

import type { JSX, TargetedEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { SERVER_URL } from "../../address.ts";
import { isServerRefusal } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import type { ReplayFailure } from "../../sources/replay-fetch.ts";
import type { CaveRecording } from "../../sources/replay-recordings.ts";
import { formatNumber, text } from "../../text.ts";
import { Glyph } from "../parts/glyph.tsx";
import { Logo } from "../parts/logo.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { useTitle } from "../parts/title.ts";

const MAY_PASS: readonly ReplayFailure["kind"][] = ["storeDown", "unreachable"];
const RECORDINGS_AT_A_TIME = 200;

interface FilePageProps {
  failure: ReplayFailure | undefined;
  recordings: readonly CaveRecording[];
  onFile: (file: File) => void;
  onRecording: (recording: CaveRecording) => void;
}

export function FilePage({ failure, recordings, onFile, onRecording }: FilePageProps): JSX.Element {
  const { files, failures } = lateText().replay;
  const hasList = recordings.length > 1;
  const usual = hasList ? { title: files.recordings, text: "" } : { title: files.title, text: files.invitation };
  const words = failure ? { ...failures, ...text.refusals }[failure.kind] : usual;
  const mayPass = failure && (MAY_PASS.includes(failure.kind) || isServerRefusal(failure.kind));
  useTitle(words.title);
  return (
    <main class="notice">
      <Logo />
      <div class="panel file-page" data-invites={!failure && !hasList}>
        <div role={failure && "alert"}>
          <h1>{words.title}</h1>
          <p class="quiet">{words.text}</p>
          {failure?.error && <samp lang="en">{failure.error}</samp>}
        </div>
        {hasList && <Recordings recordings={recordings} onRecording={onRecording} />}
        <div class="actions">
          {mayPass && (
            <a class="button primary" href={location.href}>
              {text.notice.again}
            </a>
          )}
          <ChooseFile label={hasList ? files.another : files.choose} isMain={!mayPass && !hasList} onFile={onFile} />
          <PageLink to={SERVER_URL}>{text.notice.home}</PageLink>
        </div>
      </div>
    </main>
  );
}

function Recordings({ recordings, onRecording }: Pick<FilePageProps, "recordings" | "onRecording">): JSX.Element {
  const { files } = lateText().replay;
  const [count, setCount] = useState(RECORDINGS_AT_A_TIME);
  return (
    <ul class="replay-list" aria-label={files.recordings}>
      {recordings.slice(0, count).map((recording, index) => (
        <li key={index}>
          <button type="button" onClick={() => onRecording(recording)}>
            <Glyph name="play" />
            <bdi>{recording.cave.name}</bdi> <small>{files.recording(recording.number)}</small>
          </button>
        </li>
      ))}
      {recordings.length > count && (
        <li>
          <button type="button" class="plain" onClick={() => setCount(count + RECORDINGS_AT_A_TIME)}>
            {files.more(formatNumber(recordings.length - count))}
          </button>
        </li>
      )}
    </ul>
  );
}

interface ChooseFileProps {
  label: string;
  isMain?: boolean;
  onFile: (file: File) => void;
}

/** It accepts any file, since a phone greys out the kinds that it does not know. */
export function ChooseFile({ label, isMain = false, onFile }: ChooseFileProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const takeFile = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" class={isMain ? "primary" : undefined} onClick={() => field.current?.click()}>
        {label}
      </button>
      <input ref={field} type="file" hidden onChange={takeFile} />
    </>
  );
}
