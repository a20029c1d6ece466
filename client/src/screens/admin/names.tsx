import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REMOVED_NAME } from "#shared/net/admin.ts";
import { MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { isolated } from "../../text.ts";
import { Field, Form } from "./form.tsx";
import type { Powers } from "./powers.ts";
import { RulingList } from "./ruling-list.tsx";
import { adminText } from "./words.ts";

export function Names({ powers }: { powers: Powers }): JSX.Element {
  const { tabs, names: words } = adminText();
  const [typed, setTyped] = useState("");
  return (
    <section class="panel">
      <h2>{tabs.names}</h2>
      <p class="quiet">{words.about}</p>
      <Form button={words.remove} onSubmit={() => offerRemoval(powers, typed)}>
        {/* The field counts an emoji as two. */}
        <Field label={words.name} maxLength={2 * MAX_NAME_LENGTH} value={typed} onType={setTyped} />
      </Form>
      <RulingList
        powers={powers}
        kind="name"
        words={words}
        lifting={(name) => ({ route: "allow-name", body: { name }, done: words.lifted(isolated(name)) })}
      />
    </section>
  );
}

export function RemoveNameButton({ powers, name }: { powers: Powers; name: string }): JSX.Element {
  const words = adminText().names;
  return (
    <button type="button" aria-label={words.removeOne(name)} onClick={() => offerRemoval(powers, name)}>
      {words.remove}
    </button>
  );
}

function offerRemoval(powers: Powers, name: string): void {
  const words = adminText().names;
  powers.confirm(
    { title: words.confirm(isolated(name)), effect: words.effect(REMOVED_NAME), yes: words.yes },
    { route: "remove-name", body: { name }, done: words.done(isolated(name)) },
  );
}
