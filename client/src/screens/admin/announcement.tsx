import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_ANNOUNCEMENT_LENGTH } from "#shared/net/protocol.ts";
import { DAY_MINUTES, Field, Form, HOUR_MINUTES, HowLong, WEEK_MINUTES } from "./form.tsx";
import type { Powers } from "./powers.ts";
import { RulingList } from "./ruling-list.tsx";
import { adminText } from "./words.ts";

const USUAL_MINUTES = 15;
const ANNOUNCEMENT_MINUTES = [1, 5, USUAL_MINUTES, HOUR_MINUTES, DAY_MINUTES, WEEK_MINUTES];

export function Announcement({ powers }: { powers: Powers }): JSX.Element {
  const { tabs, announcement: words } = adminText();
  const [typed, setTyped] = useState("");
  const [minutes, setMinutes] = useState(USUAL_MINUTES);
  const announce = async (): Promise<void> => {
    if (await powers.give({ route: "announce", body: { text: typed, minutes }, done: words.done })) setTyped("");
  };
  return (
    <section class="panel">
      <h2>{tabs.announcement}</h2>
      <p class="quiet">{words.about}</p>
      <Form button={words.send} isPrimary onSubmit={announce}>
        <Field
          label={words.text}
          maxLength={MAX_ANNOUNCEMENT_LENGTH}
          autocapitalize="sentences"
          spellcheck
          value={typed}
          onType={setTyped}
        />
        <HowLong choices={ANNOUNCEMENT_MINUTES} minutes={minutes} onChoose={setMinutes} />
      </Form>
      <RulingList
        powers={powers}
        kind="announcement"
        words={words}
        lifting={() => ({ route: "withdraw", body: {}, done: words.lifted })}
      />
    </section>
  );
}
