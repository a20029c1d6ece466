import type { JSX } from "preact";
import { isDraftId } from "#shared/games/draft-ids.ts";
import { useExtras } from "../../../load-extras.ts";
import { readProgress } from "../../../progress.ts";
import { formatNumber, formatTime, isolated, levelText, text } from "../../../text.ts";
import { Glyph } from "../../parts/glyph.tsx";
import { Logo } from "../../parts/logo.tsx";
import { Tools } from "../../parts/tools.tsx";
import { CommandButton, PickLevelButton } from "../command-button.tsx";
import { LeaveLink } from "../leave-link.tsx";
import { Crew } from "../people/crew.tsx";
import { Invite } from "../people/invite.tsx";
import { RoomRules } from "../people/room-rules.tsx";
import type { Room } from "../room.ts";
import { Stage } from "../stage.tsx";
import { TroubleNote } from "../trouble.tsx";
import { WaitingForLeader } from "../waiting-for-leader.tsx";
import { WayBack } from "../way-back.tsx";
import { Difficulty } from "./difficulty.tsx";
import { GameSwitch } from "./game-switch.tsx";
import { LateTakenOverNote } from "./late-taken-over-note.tsx";
import { ShortTeam } from "./short-team.tsx";

export function LobbyScreen({ room, onPickLevel }: { room: Room; onPickLevel: () => void }): JSX.Element {
  return (
    <main class="lobby" data-invites={room.weLead && room.source.links !== undefined}>
      <header>
        <Logo />
        {room.weLead && !room.isClosing && <GameSwitch room={room} onPickLevel={onPickLevel} />}
        <Tools game={room.kit.id} controls={room.kit.controls} />
      </header>
      <section class="panel chosen-level">
        <Stage room={room} purpose="preview">
          <TroubleNote room={room} />
        </Stage>
        <AboutLevel room={room} />
      </section>
      <div class="launch">
        <PickLevelButton room={room} onClick={onPickLevel} />
        <CommandButton room={room} type="start" label={text.room.start} hotkey="Space" />
        <WaitingForLeader room={room} to="start" />
        {room.here.length === 0 && !room.source.benched && <p class="quiet">{text.room.youWatch}</p>}
      </div>
      <div class="people">
        <Crew room={room} canChangeSeats={!room.isTakenOver} />
        <Invite links={room.source.links} />
        <RoomRules room={room} />
        <LeaveLink room={room} />
      </div>
    </main>
  );
}

function AboutLevel({ room }: { room: Room }): JSX.Element {
  const { kit, lobby, state } = room;
  const extras = useExtras();
  const seconds = kit.secondsLeft(state, state.tick);
  const credit = text.picker.credit(lobby.setName && isolated(lobby.setName), lobby.author && isolated(lobby.author));
  const chapter = isDraftId(lobby.level) ? text.room.draft : levelText(lobby.chapter, lobby.level);
  const origin = kit.originOf?.(lobby.level)?.label ?? chapter;
  const best = readProgress().get(lobby.level)?.score;
  const isEndless = kit.isEndless?.(kit.engine.summarise(state).quota);
  return (
    <div class="about-level">
      <h1 aria-live="polite">
        <bdi>{levelText(lobby.levelName, lobby.level)}</bdi>
      </h1>
      <ul class="chips">
        <kit.Goals room={room} />
        {seconds !== undefined && (
          <li>
            <Glyph name="clock" />
            {formatTime(seconds)}
          </li>
        )}
        {lobby.par > 0 && !room.isTakenOver && (
          <li>
            <Glyph name="star" />
            {text.stars.par(formatTime(lobby.par))}
          </li>
        )}
        {origin && (
          <li class="quiet chapter-chip">
            <bdi>{origin}</bdi>
          </li>
        )}
        {best !== undefined && !room.isTakenOver && (
          <li class="good">
            <Glyph name={isEndless ? "star" : "tick"} />
            {text.picker[isEndless ? "bestScore" : "best"](formatNumber(best))}
          </li>
        )}
      </ul>
      {extras && room.source.links && !room.isTakenOver && <extras.RecordsLink lobby={lobby} />}
      <WayBack code={room.source.links?.code} level={lobby.level} />
      {room.isTakenOver && <LateTakenOverNote tick={lobby.takenOverAt} />}
      {credit && <p class="quiet">{credit}</p>}
      {lobby.hint && (
        <p class="quiet">
          <bdi>{levelText(lobby.hint, lobby.level)}</bdi>
        </p>
      )}
      {lobby.difficulties > 1 && <Difficulty room={room} />}
      {lobby.access === "open" && !lobby.isLocked && lobby.players.length === 1 && (
        <p class="good">{text.room.isOpen}</p>
      )}
      <ShortTeam room={room} />
    </div>
  );
}
