import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isServerRefusal } from "../../api.ts";
import { problemText } from "../../problem.ts";
import { Dialog } from "../../screens/parts/dialog.tsx";
import { text } from "../../text.ts";
import { editorText } from "../words.ts";
import type { Obstacle } from "./beginning.ts";
import type { Offer } from "./from-text.ts";
import type { Opener, Report } from "./opener.ts";
import { Paged } from "./paged.tsx";

/** Why nothing was opened, which of a file's levels to open, or what the chosen one has lost. */
export function ReportDialog({ report, opener }: { report: Report; opener: Opener }): JSX.Element {
  const words = editorText().shell.reports;
  if ("offers" in report) return <OfferDialog offers={report.offers} opener={opener} />;
  return (
    <Dialog title={"losses" in report ? words.lossesTitle : words.obstacleTitle} onClose={opener.dismiss}>
      {"losses" in report ? <Losses losses={report.losses} /> : <Why {...report} />}
      <button type="button" class="primary" onClick={opener.dismiss}>
        {words.understood}
      </button>
    </Dialog>
  );
}

function Why({ obstacle, detail }: Obstacle): JSX.Element {
  const isOfServer = obstacle === "noServer" || obstacle === "failed" || isServerRefusal(obstacle);
  return (
    <div role="alert" class="why-not-opened">
      <p>{isOfServer ? problemText(obstacle) : editorText().shell.obstacles[obstacle]}</p>
      {detail && <samp lang="en">{detail}</samp>}
    </div>
  );
}

function Losses({ losses }: { losses: readonly string[] }): JSX.Element {
  return (
    <>
      <p>{editorText().shell.reports.losses}</p>
      <ul class="losses" lang="en">
        {losses.map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
      </ul>
    </>
  );
}

function OfferDialog({ offers, opener }: { offers: readonly Offer[]; opener: Opener }): JSX.Element {
  const words = editorText().shell.reports;
  const [difficulty, setDifficulty] = useState(1);
  const difficulties = offers.reduce((most, offer) => Math.max(most, offer.difficulties), 1);
  return (
    <Dialog title={words.choose(offers.length)} onClose={opener.dismiss}>
      {difficulties > 1 && (
        <label class="setting">
          {text.picker.difficulty}
          <select value={difficulty} onChange={({ currentTarget }) => setDifficulty(Number(currentTarget.value))}>
            {Array.from({ length: difficulties }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </select>
        </label>
      )}
      <Paged class="offers" items={offers}>
        {({ name, refusal, open }, index) => (
          <>
            <button type="button" disabled={refusal !== undefined} onClick={() => opener.open(open(difficulty))}>
              <small>{index + 1}</small> <bdi>{name}</bdi>
            </button>
            {refusal && <small lang="en">{refusal}</small>}
          </>
        )}
      </Paged>
    </Dialog>
  );
}
