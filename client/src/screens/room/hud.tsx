import type { JSX } from "preact";
import { secondsLeft } from "#shared/games/cave/clock.ts";
import { quotaOf } from "#shared/games/cave/hatching.ts";
import { DIAMONDS, HATCHED, LIVES, QUOTA_MET, SCORE, STATUS, Status } from "#shared/games/cave/variables.ts";
import type { Player } from "#shared/net/protocol.ts";
import { SEAT_COLOURS } from "../../views/seat-colours.ts";
import { Icon } from "../icon.tsx";
import { CommandButton } from "./command-button.tsx";
import { formatTime } from "./format-time.ts";
import type { Room } from "./room.ts";

const HURRY_SECONDS = 10;
/** In a larger team, teammates show by colour alone. */
const MAX_NAMES = 4;
const STATUS_WORDS: Readonly<Record<number, string | undefined>> = {
  [Status.waiting]: "entering",
  [Status.down]: "down",
  [Status.out]: "made it",
};

interface HudProps {
  room: Room;
  isPanelOpen: boolean;
  /** Missing while the panel cannot be closed. */
  onTogglePanel?: () => void;
}

export function Hud({ room, isPanelOpen, onTogglePanel }: HudProps): JSX.Element {
  const { lobby, state, shown, tick, me } = room;
  const { vars } = state;
  const seconds = secondsLeft(shown, tick);
  // Until the first digger has hatched, everyone is waiting, which is no news.
  const statusOf = ({ seat, isAway }: Player): string | undefined => {
    if (isAway) return "away";
    return vars[HATCHED] || vars[STATUS + seat] !== Status.waiting ? STATUS_WORDS[vars[STATUS + seat]] : undefined;
  };
  return (
    <header class="hud">
      <Icon of="diamond" size={26} />
      <dl class="stats">
        <Stat
          label="Diamonds"
          value={`${shown.vars[DIAMONDS]} / ${quotaOf(state)}`}
          tone={shown.vars[QUOTA_MET] ? "good" : "gem"}
        />
        <Stat label="Time" value={formatTime(seconds)} tone={seconds <= HURRY_SECONDS ? "bad" : undefined} />
        <Stat label="Lives" value={vars[LIVES]} tone={vars[LIVES] === 0 ? "bad" : undefined} />
        <Stat label="Score" value={vars[SCORE]} />
      </dl>
      <ul class={lobby.players.length > MAX_NAMES ? "roster crowded" : "roster"} aria-label="Roster">
        {lobby.players.map((player) => (
          <li key={player.seat} title={player.name} data-me={player === me} data-status={statusOf(player)}>
            <Icon of={player.seat} size={22} />
            <bdi style={{ color: SEAT_COLOURS[player.seat] }}>{player.name}</bdi>
            <small>{statusOf(player) ?? (player === me && "you")}</small>
          </li>
        ))}
        {lobby.spectators > 0 && <li class="quiet audience">{lobby.spectators} watching</li>}
      </ul>
      <div class="actions">
        {lobby.phase === "playing" && (
          <CommandButton room={room} command={{ type: "pause" }} label="Pause" hotkey="KeyP" />
        )}
        {onTogglePanel && (
          <button type="button" aria-expanded={isPanelOpen} onClick={onTogglePanel}>
            {isPanelOpen ? "Close" : room.links ? "Room" : "Menu"}
          </button>
        )}
      </div>
    </header>
  );
}

function Stat({ label, value, tone }: { label: string; value: string | number; tone?: string }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd class={tone}>{value}</dd>
    </div>
  );
}
