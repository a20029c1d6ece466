import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_SEARCH_LENGTH, REMOVED_NAME } from "#shared/net/admin.ts";
import type { CaveListing, GalleryPage } from "#shared/net/caves.ts";
import { caveAddress } from "../../address.ts";
import { lateText } from "../../late-text.ts";
import { isolated, text } from "../../text.ts";
import { clearRateOf, publishedLine } from "../gallery/cave-lines.ts";
import { Pager } from "../lists/pager.tsx";
import { Card } from "./card.tsx";
import { Field, Form } from "./form.tsx";
import { RemoveNameButton } from "./names.tsx";
import { usePolled } from "./polling.ts";
import type { Powers } from "./powers.ts";
import { adminText } from "./words.ts";

/** Every published cave, listed or not, the newest first. */
export function Caves({ powers }: { powers: Powers }): JSX.Element {
  const { tabs, caves: words, records, problems } = adminText();
  const [typed, setTyped] = useState("");
  const [query, setQuery] = useState({ search: "", page: 1 });
  const question = `${powers.orders} ${query.page} ${query.search}`;
  const { value, problem } = usePolled(question, () => powers.ask<GalleryPage>("caves", query));
  return (
    <section class="panel">
      <h2>{tabs.caves}</h2>
      {value?.canPublish === false && <p class="quiet">{words.isOff}</p>}
      <Form button={records.find} onSubmit={() => setQuery({ search: typed.trim(), page: 1 })}>
        <Field
          label={words.search}
          type="search"
          required={false}
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onType={setTyped}
        />
      </Form>
      {!value?.caves.length && (
        <p class="waiting">{problem ? problems[problem] : value ? words.none : text.loading.busy}</p>
      )}
      <ul class="admin-cards">
        {value?.caves.map((cave) => (
          <CaveCard key={cave.id} powers={powers} cave={cave} />
        ))}
      </ul>
      <Pager page={query.page} hasMore={value?.hasMore} onTurn={(page) => setQuery({ ...query, page })} />
    </section>
  );
}

function CaveCard({ powers, cave }: { powers: Powers; cave: CaveListing }): JSX.Element {
  const words = adminText().caves;
  const { id, name, author, isListed } = cave;
  const offer = (): void =>
    powers.confirm(
      { title: words.confirm, effect: words.effect(isolated(name)), yes: words.yes },
      { route: "remove-cave", body: { id }, done: words.done },
    );
  return (
    <Card
      level={id}
      levelName={name}
      marks={[id, publishedLine(cave), clearRateOf(cave), !isListed && lateText().gallery.unlisted]}
      watch={{ address: caveAddress(id), text: words.open, label: words.openOne(name) }}
      end={{ text: words.remove, label: words.removeOne(name), offer }}
    >
      {author && (
        <li>
          <p class="admin-subject">{isolated(author)}</p>
          {author !== REMOVED_NAME && <RemoveNameButton powers={powers} name={author} />}
        </li>
      )}
    </Card>
  );
}
