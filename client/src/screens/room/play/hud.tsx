import type { ComponentChildren, JSX } from "preact";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { KEY, KEY_COLOURS } from "#shared/games/cave/elements.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import {
  CARRIED_KEY,
  DIAMONDS,
  HATCHED,
  LIVES,
  QUOTA_MET,
  SCORE,
  STATUS,
  Status,
} from "#shared/games/cave/variables.ts";
import type { Player } from "#shared/net/protocol.ts";
import { HURRY_SECONDS } from "../../../audio/room-cues.ts";
import { useHotkey } from "../../../input/hotkey.ts";
import { formatNumber, formatTime, text } from "../../../text.ts";
import { SEAT_COLOURS } from "../../../views/seat-colours.ts";
import { Glyph, GlyphButton } from "../../parts/glyph.tsx";
import { Icon } from "../../parts/icon.tsx";
import type { Room } from "../room.ts";

/** In a larger team, there is room only for faces. */
const MAX_NAMES = 4;

export function Hud({ room, onOpenMenu }: { room: Room; onOpenMenu: () => void }): JSX.Element {
  const canPause = room.weLead && room.lobby.phase === "playing";
  const pause = (): void => room.command({ type: "pause" });
  useHotkey(canPause ? "KeyP" : undefined, pause);
  return (
    <header class="hud">
      <Stats room={room} />
      <Roster room={room} />
      <div class="hud-buttons">
        {room.weLead && <GlyphButton glyph="pause" label={text.room.pause} disabled={!canPause} onClick={pause} />}
        <GlyphButton glyph="menu" label={text.room.menu} data-opens-menu onClick={onOpenMenu} />
      </div>
    </header>
  );
}

function Stats({ room: { state, shown, tick } }: { room: Room }): JSX.Element {
  const { vars } = state;
  const [diamonds, quota, seconds] = [shown.vars[DIAMONDS], quotaOf(state), secondsLeft(shown, tick)];
  const isMet = shown.vars[QUOTA_MET] !== 0;
  return (
    <dl class="stats" style={{ "--filled": `${isMet ? 100 : (100 * diamonds) / Math.max(1, quota)}%` }}>
      <Stat name="diamonds" value={`${diamonds} / ${quota}`} tone={isMet ? "good" : "gem"}>
        <Icon of={isMet ? "openExit" : "diamond"} size={22} />
      </Stat>
      <Stat name="time" value={formatTime(seconds)} tone={seconds <= HURRY_SECONDS ? "bad" : ""}>
        <Glyph name="clock" />
      </Stat>
      <Stat name="lives" value={String(vars[LIVES])} tone={vars[LIVES] === 0 ? "quiet" : ""}>
        <Glyph name="heart" />
      </Stat>
      <Stat name="score" value={formatNumber(vars[SCORE])} tone="">
        <Glyph name="star" />
      </Stat>
    </dl>
  );
}

interface StatProps {
  name: keyof typeof text.hud;
  value: string;
  tone: string;
  /** Its picture. */
  children: ComponentChildren;
}

function Stat({ name, value, tone, children }: StatProps): JSX.Element {
  return (
    <div class={`stat-${name} ${tone}`} title={text.hud[name]}>
      <dt>
        {children}
        <span class="unseen">{text.hud[name]}</span>
      </dt>
      <dd>{value}</dd>
    </div>
  );
}

function Roster({ room }: { room: Room }): JSX.Element {
  const { players, spectators } = room.lobby;
  return (
    <ul class="roster" data-crowded={players.length > MAX_NAMES} aria-label={text.crew.title}>
      {room.own.length === 0 && <li class="spectating">{text.room.youWatch}</li>}
      {players.map((player) => {
        const status = statusOf(room, player);
        return (
          <li
            key={player.seat}
            title={player.name}
            data-own={room.isOwn(player)}
            data-status={status}
            style={{ "--seat": SEAT_COLOURS[player.seat] }}
          >
            <Icon of={player.seat} size={26} />
            <CarriedKey element={room.shown.vars[CARRIED_KEY + player.seat]} />
            <bdi>{player.name}</bdi>
            {status && <small>{text.crew.statuses[status]}</small>}
          </li>
        );
      })}
      {spectators > 0 && <li class="quiet audience">{text.crew.watchers(spectators)}</li>}
    </ul>
  );
}

function CarriedKey({ element }: { element: number }): JSX.Element | null {
  if (!element) return null;
  const colour = KEY_COLOURS[element - KEY];
  return (
    <span class="carried-key" role="img" aria-label={text.keys[colour]} title={text.keys[colour]}>
      <Icon of={`${colour}Key`} size={24} />
    </span>
  );
}

function statusOf(room: Room, player: Player): keyof typeof text.crew.statuses | undefined {
  const { vars } = room.state;
  const status = vars[STATUS + player.seat];
  if (player.isAway) return "away";
  if (status === Status.down) return "down";
  if (status === Status.out) return "out";
  // Until the first digger has hatched, everyone is waiting, which is no news.
  if (status === Status.waiting && vars[HATCHED]) return "entering";
  if (player.isBot) return "bot";
  return room.isOwn(player) && room.own.length === 1 ? "you" : undefined;
}
