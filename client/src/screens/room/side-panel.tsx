// The room's people and links; in the lobby also its cave, and the way to start.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MAX_NAME_LENGTH, type Player } from "#shared/net/protocol.ts";
import { SERVER_URL } from "../../address.ts";
import { saveName } from "../../storage.ts";
import { Icon } from "../icon.tsx";
import { PageLink } from "../page-link.tsx";
import { CavePicker } from "./cave-picker.tsx";
import { CommandButton, WaitingForLeader } from "./command-button.tsx";
import { Difficulty } from "./difficulty.tsx";
import { Invite } from "./invite.tsx";
import type { Room } from "./room.ts";

export function SidePanel({ room, isInLobby }: { room: Room; isInLobby: boolean }): JSX.Element {
  const { lobby, links } = room;
  const heading = useRef<HTMLElement>(null);
  // On a phone the heading is not pinned, and the cave that was picked may be screens below Start.
  useEffect(() => void heading.current?.scrollIntoView({ block: "nearest" }), [lobby.level]);
  const credit = [lobby.setName, lobby.author && `by ${lobby.author}`].filter(Boolean).join(" ");
  return (
    <aside class="side-panel">
      <section class="heading" ref={heading}>
        <h1>{lobby.levelName}</h1>
        {credit && (
          <p class="quiet">
            <bdi>{credit}</bdi>
          </p>
        )}
        {lobby.hint && <p class="quiet">{lobby.hint}</p>}
        {lobby.difficulties > 1 && <Difficulty room={room} canChoose={isInLobby && room.iLead} />}
        {isInLobby && <CommandButton room={room} command={{ type: "start" }} label="Start" hotkey="Space" />}
        {isInLobby && <WaitingForLeader room={room} to="start" />}
      </section>
      {links ? <Invite links={links} /> : <PracticeNote />}
      {links && <Diggers room={room} />}
      {isInLobby && room.iLead && <CavePicker room={room} />}
      <PageLink to={SERVER_URL} class="leave">
        {links ? "Leave the room" : "Leave practice"}
      </PageLink>
    </aside>
  );
}

function PracticeNote(): JSX.Element {
  return (
    <section>
      <h2>Practice</h2>
      <p class="quiet">Just you, in this browser, even with no network. Pause to play one step at a time.</p>
    </section>
  );
}

function Diggers({ room }: { room: Room }): JSX.Element {
  const { lobby, me } = room;
  return (
    <section>
      <h2>Diggers</h2>
      <ul class="diggers">
        {lobby.players.map((player) => (
          <li key={player.seat} data-me={player === me} data-status={player.isAway ? "away" : undefined}>
            <Icon of={player.seat} size={player === me ? 32 : 24} />
            {player === me ? <NameField room={room} me={me} /> : <bdi>{player.name}</bdi>}
            <small>{player.isAway ? "away" : player.leads && "leader"}</small>
          </li>
        ))}
      </ul>
      {lobby.players.length === 0 && <p class="quiet">Nobody yet.</p>}
    </section>
  );
}

/** Renames at every keystroke, so that nothing typed is lost when the round starts. Emptying it undoes the change. */
function NameField({ room, me }: { room: Room; me: Player }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  const nameAtFocus = useRef(me.name);
  const rename = (typed: string): void => {
    setDraft(typed);
    const name = typed.trim() || nameAtFocus.current;
    room.command({ type: "rename", name });
    saveName(name);
  };
  return (
    <input
      aria-label="Your name"
      maxLength={MAX_NAME_LENGTH}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="done"
      value={draft ?? me.name}
      onInput={(event) => rename(event.currentTarget.value)}
      onFocus={() => {
        nameAtFocus.current = me.name;
      }}
      onBlur={() => setDraft(undefined)}
      onKeyDown={(event) => /^(Enter|Escape)$/.test(event.key) && !event.isComposing && event.currentTarget.blur()}
    />
  );
}
