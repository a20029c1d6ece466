import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Replay, seatsOf } from "#shared/core/replay.ts";
import { formatReplay } from "#shared/core/replay-file.ts";
import type { GalleryPage, Publication, PublishedCave, Submission } from "#shared/net/caves.ts";
import { caveAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { ownerToken } from "../../owner.ts";
import { isOwnCave } from "../../screens/gallery/own-caves.ts";
import { useAnswer } from "../../screens/lists/answer.ts";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { Glyph } from "../../screens/parts/glyph.tsx";
import { LinkField } from "../../screens/parts/link-field.tsx";
import { PageLink } from "../../screens/parts/page-link.tsx";
import { formatTicks } from "../../text.ts";
import { useChanges } from "../announcer.ts";
import { fieldsOf } from "../desk/fields.ts";
import { SettingField } from "../desk/setting-field.tsx";
import { textOf } from "../draft/draft.ts";
import { DraftThumbnail } from "../drafts/draft-thumbnail.tsx";
import { FrameGlyph } from "../frame/frame-glyphs.ts";
import { beginTrial } from "../trial/trials.ts";
import { editorText } from "../words.ts";
import type { Workbench } from "../workbench.ts";
import { useProof } from "./known-proof.ts";
import { refusalLine, UPLOAD_PATIENCE_MS } from "./uploading.ts";
import "./publish.css";

interface PublishDialogProps {
  bench: Workbench;
  onSolve: () => void;
  onClose: () => void;
}

export function PublishDialog({ bench, onSolve, onClose }: PublishDialogProps): JSX.Element {
  const { publish: words, trial } = editorText();
  const proof = useProof(bench);
  const isOff = useAnswer("switch", () => api<GalleryPage>("caves")).value?.canPublish === false;
  const [published, setPublished] = useState<Publication>();
  const thumbnail = useMemo(() => <DraftThumbnail draft={bench.draft} />, []);
  const test = (): void => {
    onClose();
    beginTrial(bench);
  };
  const body = (): JSX.Element => {
    if (published) return <Published {...published} />;
    if (isOff) return <p role="status">{words.refusals.publishingOff}</p>;
    if (!proof) return <p role="status">{words.checking}</p>;
    if (proof !== "none") return <PublishForm bench={bench} proof={proof} onPublished={setPublished} />;
    return (
      <>
        <p role="status">{bench.notes.win ? words.winIsStale : words.needsWin}</p>
        <div class="actions">
          <button type="button" class="primary" onClick={test}>
            <Glyph name="play" />
            {trial.test}
          </button>
          <button type="button" onClick={onSolve}>
            <FrameGlyph name="solve" />
            {trial.solve.title}
          </button>
        </div>
      </>
    );
  };
  return (
    <Dialog title={published ? words.done : words.title} class="publish-dialog" onClose={onClose}>
      {thumbnail}
      {body()}
    </Dialog>
  );
}

interface PublishFormProps {
  bench: Workbench;
  proof: Replay;
  onPublished: (publication: Publication) => void;
}

function PublishForm({ bench, proof, onPublished }: PublishFormProps): JSX.Element {
  useChanges(bench);
  const words = editorText().publish;
  const { lineage } = bench.notes;
  const [isVersion, setVersion] = useState(lineage.versionOf !== undefined);
  const [status, setStatus] = useState<{ problem?: string }>();
  const teamSize = seatsOf(proof).length;
  const isSending = status !== undefined && !status.problem;
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSending) return;
    setStatus({});
    const submission: Submission = {
      level: textOf(bench.draft),
      replay: JSON.parse(formatReplay(proof)),
      owner: ownerToken(),
      remixOf: lineage.remixOf,
      versionOf: isVersion ? lineage.versionOf : undefined,
    };
    try {
      const publication = await api<Publication>("caves", submission, { timeoutMs: UPLOAD_PATIENCE_MS });
      // The same text may be someone else's cave.
      const isOwn = !publication.wasPublished || (await isOwnCave(publication.id));
      bench.note({ win: proof, lineage: isOwn ? { ...lineage, versionOf: publication.id } : lineage });
      onPublished(publication);
    } catch (error) {
      setStatus({ problem: refusalLine(error) });
    }
  };
  return (
    <form onSubmit={submit}>
      <p class="good">
        {words.proved(formatTicks(proof.result.ticks))} {teamSize > 1 && words.forTeam(teamSize)}
      </p>
      {fieldsOf(bench.draft.game)
        .filter(({ key }) => key === "name" || key === "author")
        .map((field) => (
          <SettingField key={field.key} bench={bench} field={field} isRequired={field.key === "name"} />
        ))}
      {lineage.versionOf && (
        <label class="as-version">
          <input type="checkbox" checked={isVersion} onChange={() => setVersion(!isVersion)} />
          {words.asVersion}
        </label>
      )}
      <p class="quiet">
        {words.terms} {lineage.remixOf && words.credits}
      </p>
      <button type="submit" class="primary" aria-busy={isSending}>
        {isSending ? words.sending : words.title}
      </button>
      <p class="problem" role="alert">
        {status?.problem}
      </p>
    </form>
  );
}

function Published({ id, url, wasPublished }: Publication): JSX.Element {
  const words = editorText().publish;
  // A version is as listed as the one before.
  const isUnlisted = useAnswer(id, () => api<PublishedCave>(`caves/${id}`)).value?.isListed === false;
  return (
    <>
      <p role="status">{wasPublished ? words.wasPublished : words.share}</p>
      <LinkField words={lateText().gallery.link} value={url} />
      {isUnlisted && <p class="quiet">{words.staysUnlisted}</p>}
      <PageLink to={caveAddress(id)} class="primary">
        {words.openPage}
      </PageLink>
    </>
  );
}
