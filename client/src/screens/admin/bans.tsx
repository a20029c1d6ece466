import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type AddressReport, MAX_ADDRESS_LENGTH } from "#shared/net/admin.ts";
import { isolated } from "../../text.ts";
import { Confirmation } from "./confirmation.tsx";
import { DAY_MINUTES, Field, Form, HOUR_MINUTES, HowLong, WEEK_MINUTES } from "./form.tsx";
import { usePolled } from "./polling.ts";
import type { BanTarget, Powers } from "./powers.ts";
import { RulingList } from "./ruling-list.tsx";
import { adminText } from "./words.ts";

const BAN_MINUTES = [HOUR_MINUTES, DAY_MINUTES, WEEK_MINUTES, 0];

export function Bans({ powers }: { powers: Powers }): JSX.Element {
  const { tabs, bans: words } = adminText();
  const [typed, setTyped] = useState("");
  return (
    <section class="panel">
      <h2>{tabs.bans}</h2>
      <p class="quiet">{words.about}</p>
      <Form button={words.ban} onSubmit={() => powers.offerBan({ address: typed.trim() })}>
        <Field label={words.address} maxLength={MAX_ADDRESS_LENGTH} value={typed} onType={setTyped} />
      </Form>
      <RulingList
        powers={powers}
        kind="ban"
        words={words}
        lifting={(address) => ({ route: "unban", body: { address }, done: words.lifted(address) })}
      />
    </section>
  );
}

interface BanDialogProps {
  powers: Powers;
  target: BanTarget;
  onClose: () => void;
}

/** Only the server can say what a typed address counts as, and whether it is the admin's own. */
export function BanDialog({ powers, target, onClose }: BanDialogProps): JSX.Element {
  const { bans: words, problems } = adminText();
  const [minutes, setMinutes] = useState(DAY_MINUTES);
  const { value: report, problem } = usePolled("", () =>
    powers.ask<AddressReport>("address", { address: target.address }),
  );
  const { address } = report ?? target;
  const body = { address, name: target.name, minutes: minutes || undefined };
  return (
    <Confirmation
      doubt={{ title: words.confirm(address), effect: words.about, yes: words.yes }}
      isWaiting={!report}
      onYes={() => void powers.give({ route: "ban", body, done: words.done(address) })}
      onClose={onClose}
    >
      {target.name && <p class="admin-subject">{words.usedBy(isolated(target.name))}</p>}
      <HowLong choices={BAN_MINUTES} minutes={minutes} onChoose={setMinutes} />
      <p class="problem" role="alert">
        {problem ? problems[problem === "invalid" ? "badAddress" : problem] : report?.isOwn && words.own}
      </p>
    </Confirmation>
  );
}
