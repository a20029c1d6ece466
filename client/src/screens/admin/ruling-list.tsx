import type { JSX } from "preact";
import { NEVER_MS, type Ruling } from "#shared/net/admin.ts";
import { language, text } from "../../text.ts";
import type { Order, Powers } from "./powers.ts";
import { adminText } from "./words.ts";

interface RulingListProps {
  powers: Powers;
  kind: Ruling["kind"];
  words: { none: string; lift: string; liftOne?: (subject: string) => string };
  lifting: (subject: string) => Order;
}

/** Those of one kind that are in force, each with a button to lift it. */
export function RulingList({ powers, kind, words, lifting }: RulingListProps): JSX.Element {
  const rulings = powers.rulings?.filter((ruling) => ruling.kind === kind);
  if (!rulings?.length) return <p class="waiting">{rulings ? words.none : text.loading.busy}</p>;
  return (
    <ul class="admin-lines">
      {rulings.map(({ text: subject, note, endsAtMs }) => (
        <li key={subject}>
          <p>
            <bdi class="admin-subject">{subject}</bdi> {note && <bdi>{note}</bdi>}
            <small>{formatEnd(endsAtMs)}</small>
          </p>
          <button type="button" aria-label={words.liftOne?.(subject)} onClick={() => powers.give(lifting(subject))}>
            {words.lift}
          </button>
        </li>
      ))}
    </ul>
  );
}

function formatEnd(endsAtMs: number): string {
  const { forGood, until } = adminText();
  if (endsAtMs >= NEVER_MS) return forGood;
  return until(new Date(endsAtMs).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }));
}
