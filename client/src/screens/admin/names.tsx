import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { REMOVED_NAME } from "#shared/net/admin.ts";
import { MAX_NAME_LENGTH } from "#shared/net/protocol.ts";
import { isolated } from "../../text.ts";
import type { Desk } from "./desk.ts";
import { Field, Form } from "./form.tsx";
import { RulingList } from "./ruling-list.tsx";
import { adminText } from "./words.ts";

export function Names({ desk }: { desk: Desk }): JSX.Element {
  const { tabs, names: words } = adminText();
  const [typed, setTyped] = useState("");
  return (
    <section class="panel">
      <h2>{tabs.names}</h2>
      <p class="quiet">{words.about}</p>
      <Form button={words.remove} onSubmit={() => offerRemoval(desk, typed)}>
        {/* The field counts an emoji as two. */}
        <Field label={words.name} maxLength={2 * MAX_NAME_LENGTH} value={typed} onType={setTyped} />
      </Form>
      <RulingList
        desk={desk}
        kind="name"
        words={words}
        lifting={(name) => ({ route: "allow-name", body: { name }, done: words.lifted(isolated(name)) })}
      />
    </section>
  );
}

export function RemoveNameButton({ desk, name }: { desk: Desk; name: string }): JSX.Element {
  const words = adminText().names;
  return (
    <button type="button" aria-label={words.removeOne(name)} onClick={() => offerRemoval(desk, name)}>
      {words.remove}
    </button>
  );
}

function offerRemoval(desk: Desk, name: string): void {
  const words = adminText().names;
  desk.confirm(
    { title: words.confirm(isolated(name)), effect: words.effect(REMOVED_NAME), yes: words.yes },
    { route: "remove-name", body: { name }, done: words.done(isolated(name)) },
  );
}
