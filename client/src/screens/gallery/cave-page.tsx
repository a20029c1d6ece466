import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseLevels } from "#shared/games/games.ts";
import type { Credit, PublishedCave } from "#shared/net/caves.ts";
import { formatRunTime, MAX_RUNS_A_PAGE } from "#shared/net/runs.ts";
import { caveAddress, currentPage, editorAddress } from "../../address.ts";
import { api } from "../../api.ts";
import { lateText } from "../../late-text.ts";
import { ownerToken } from "../../owner.ts";
import { type Problem, problemOf, problemText } from "../../problem.ts";
import { useAnswer } from "../lists/answer.ts";
import { Awaited } from "../lists/awaited.tsx";
import { ListPage } from "../lists/list-page.tsx";
import { LinkField } from "../parts/link-field.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { LevelPicture } from "../parts/thumbnail.tsx";
import type { Choice } from "../records/choice.ts";
import { Tables } from "../records/level-records.tsx";
import { fetchOwnRuns } from "../records/own-runs.ts";
import { PlayButton } from "../records/play-button.tsx";
import { clearRateOf, creditOf, goalOf, publishedLine, teamOf } from "./cave-lines.ts";
import { isOwnCave } from "./own-caves.ts";
import "../records/records-page.css";
import "./gallery.css";

const PICTURE_WIDTH = 680;

/** A published cave's own page. */
export function CavePage(): JSX.Element {
  const page = currentPage();
  const id = page.kind === "cave" ? page.id : "";
  const answer = useAnswer(id, () => api<PublishedCave>(`caves/${id}`));
  return (
    <ListPage page="gallery" subject={answer.value?.name ?? ""}>
      {answer.value ? <Cave cave={answer.value} /> : <Awaited answer={answer} />}
    </ListPage>
  );
}

function Cave({ cave }: { cave: PublishedCave }): JSX.Element {
  const { gallery: words, records } = lateText();
  const { id, name, remixOf, latest, proof } = cave;
  const level = useMemo(() => parseLevels(cave.text, name)[0].level, [id]);
  const [choice, setChoice] = useState<Choice>({ level: id });
  const ownRuns = useAnswer("runs", () => fetchOwnRuns(MAX_RUNS_A_PAGE)).value?.runs ?? [];
  const isOwn = useAnswer(id, () => isOwnCave(id)).value;
  return (
    <>
      <section class="panel published-cave">
        <LevelPicture subject={id} find={() => level} width={PICTURE_WIDTH} />
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          {cave.author && <p>{creditOf(cave)}</p>}
          {remixOf && <Original {...remixOf} />}
          <ul class="chips">
            <li>{goalOf(cave)}</li>
            <li>{teamOf(cave)}</li>
            <li class={cave.plays > 0 ? "good" : "quiet"}>{clearRateOf(cave)}</li>
          </ul>
          {level?.hint && (
            <p class="quiet">
              <bdi>{level.hint}</bdi>
            </p>
          )}
          <small>
            {publishedLine(cave)} · {words.proof(formatRunTime(proof.ticks), proof.players)}
          </small>
          {latest && <PageLink to={caveAddress(latest)}>{words.newer}</PageLink>}
          <div class="ways-to-play">
            <PlayButton choice={choice} label={words.play} />
            <PageLink to={editorAddress({ way: "remix", id })}>{words.remix}</PageLink>
          </div>
          <LinkField words={words.link} value={cave.url} />
          {isOwn && <AuthorsTools cave={cave} />}
        </div>
      </section>
      {level && (
        <section class="panel" aria-label={records.links.records}>
          <h2>{records.links.records}</h2>
          <Tables
            level={level}
            choice={choice}
            ownRuns={ownRuns}
            onChoose={(change) => setChoice({ ...choice, ...change })}
          />
        </section>
      )}
    </>
  );
}

function Original({ id, name, author }: Credit): JSX.Element {
  const words = lateText().gallery;
  const title = name ? <bdi>{name}</bdi> : words.removedOriginal;
  return (
    <p class="original">
      {words.remixOf} {id ? <a href={caveAddress(id)}>{title}</a> : title} {creditOf({ author })}
    </p>
  );
}

function AuthorsTools({ cave: { id, isListed: wasListed } }: { cave: PublishedCave }): JSX.Element {
  const words = lateText().gallery;
  const [isListed, setListed] = useState(wasListed);
  const [problem, setProblem] = useState<Problem>();
  const toggle = async (): Promise<void> => {
    setProblem(undefined);
    await api<PublishedCave>(`caves/${id}/listing`, { owner: ownerToken(), isListed: !isListed }).then(
      (cave) => setListed(cave.isListed),
      (error) => setProblem(problemOf(error)),
    );
  };
  return (
    <>
      <div class="ways-to-play">
        <PageLink to={editorAddress({ way: "revise", id })}>{words.revise}</PageLink>
        <button type="button" onClick={toggle}>
          {isListed ? words.unlist : words.relist}
        </button>
      </div>
      <p class={problem ? "problem" : "quiet"} role="status">
        {problem ? problemText(problem) : !isListed && words.isUnlisted}
      </p>
    </>
  );
}
