import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RulingsReport } from "#shared/net/admin.ts";
import type { AdminText } from "#shared/text/admin.ts";
import { SERVER_URL } from "../../address.ts";
import { text } from "../../text.ts";
import { GlyphButton } from "../parts/glyph.tsx";
import { Logo } from "../parts/logo.tsx";
import { PageLink } from "../parts/page-link.tsx";
import { useTitle } from "../parts/title.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { askAsAdmin, type Problem, type Reply } from "./admin-api.ts";
import { Announcement } from "./announcement.tsx";
import { BanDialog, Bans } from "./bans.tsx";
import { Caves } from "./caves.tsx";
import { Confirmation } from "./confirmation.tsx";
import { Names } from "./names.tsx";
import { usePolled } from "./polling.ts";
import type { BanTarget, Doubt, Order, Powers } from "./powers.ts";
import { Records } from "./records.tsx";
import { Rooms } from "./rooms.tsx";
import { adminText } from "./words.ts";

type Tab = keyof AdminText["tabs"];
type Open = "settings" | { readonly doubt: Doubt; readonly order: Order } | { readonly target: BanTarget };

const GOOD_NEWS_MS = 8000;
const SECTIONS: Readonly<Record<Tab, ComponentType<{ powers: Powers }>>> = {
  rooms: Rooms,
  bans: Bans,
  names: Names,
  records: Records,
  caves: Caves,
  announcement: Announcement,
};

/** The page of an admin who has signed in. */
export function Dashboard({ token, onSignOut }: { token: string; onSignOut: (why?: Problem) => void }): JSX.Element {
  const words = adminText();
  const [tab, setTab] = useState<Tab>("rooms");
  const [open, setOpen] = useState<Open>();
  const [orders, setOrders] = useState(0);
  const [outcome, setOutcome] = useState<{ line: string; tone: "good" | "bad" | "quiet" }>();
  useTitle(words.title);
  useEffect(() => {
    if (outcome?.tone !== "good") return;
    const timer = setTimeout(() => setOutcome(undefined), GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function ask<Value>(route: string, body?: object): Promise<Reply<Value>> {
    const reply = await askAsAdmin<Value>(token, route, body);
    // The second means that the server has been started without a token.
    if (reply.problem === "wrongToken" || (reply.problem === "gone" && route === "rulings")) onSignOut("wrongToken");
    return reply;
  }

  async function give({ route, body, done }: Order): Promise<boolean> {
    setOutcome({ line: text.loading.busy, tone: "quiet" });
    const { problem } = await ask(route, body);
    setOutcome(problem ? { line: words.problems[problem], tone: "bad" } : { line: done, tone: "good" });
    setOrders((count) => count + 1);
    return !problem;
  }

  const { value: report, problem } = usePolled(String(orders), () => ask<RulingsReport>("rulings"));
  const powers: Powers = {
    orders,
    rulings: report?.rulings,
    ask,
    give,
    confirm: (doubt, order) => setOpen({ doubt, order }),
    offerBan: (target) => setOpen({ target }),
  };
  const close = (): void => setOpen(undefined);
  const show = (name: Tab): void => {
    setTab(name);
    setOutcome(undefined);
  };
  const Section = SECTIONS[tab];
  return (
    <main class="admin">
      <header>
        <PageLink to={SERVER_URL} class="to-home">
          <Logo />
        </PageLink>
        <h1>{words.title}</h1>
        <GlyphButton glyph="settings" label={text.settings.title} onClick={() => setOpen("settings")} />
        <GlyphButton glyph="leave" label={words.signOut} onClick={() => onSignOut()} />
      </header>
      <fieldset class="game-tabs" aria-label={words.sections}>
        {(Object.keys(SECTIONS) as Tab[]).map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => show(name)}>
            {words.tabs[name]}
          </button>
        ))}
      </fieldset>
      <Section powers={powers} />
      <div class="admin-news" role="status">
        {outcome && <p class={outcome.tone}>{outcome.line}</p>}
        {problem && <p class="bad">{words.problems[problem]}</p>}
        {report?.areSaved === false && <p class="bad">{words.unsaved}</p>}
        {report?.isSweeping && <p class="quiet">{words.sweeping}</p>}
      </div>
      {open === "settings" && <SettingsDialog onClose={close} />}
      {typeof open === "object" &&
        ("target" in open ? (
          <BanDialog powers={powers} target={open.target} onClose={close} />
        ) : (
          <Confirmation doubt={open.doubt} onYes={() => void give(open.order)} onClose={close} />
        ))}
    </main>
  );
}
