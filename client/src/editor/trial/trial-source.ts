import { type Buttons, Presence, packInput } from "#shared/core/input.ts";
import type { Level } from "#shared/core/level.ts";
import type { Replay } from "#shared/core/replay.ts";
import type { State } from "#shared/core/state.ts";
import { MAX_CATCH_UP_TICKS, TICK_MS } from "#shared/core/time.ts";
import { type Command, type Lobby, localPlayer, type Player } from "#shared/net/protocol.ts";
import { Watchers } from "#shared/net/watcher.ts";
import { lobbyOf } from "../../sources/replay-lobby.ts";
import type { RoomSource } from "../../sources/source.ts";
import { text } from "../../text.ts";
import { Take, type Tracks } from "./take.ts";

/** A test of a draft, as a room: the author has one seat at a time, and the others play what was recorded. */
export class TrialSource implements RoomSource {
  readonly watchers = new Watchers();
  readonly readings = { roundTripMs: 0, leadTicks: 0, bytesDown: 0, bytesUp: 0 };
  readonly trouble = undefined;
  onChange = (): void => {};
  take: Take;
  seat = 0;
  isPaused = false;
  private readonly emptyLobby: Lobby;
  private held = 0;
  private presses: number[] = [];
  private dueAtMs = -Infinity;

  constructor(
    level: Level,
    tracks: Tracks,
    private readonly onWin: (win: Replay) => void,
    private readonly nowMs = (): number => performance.now(),
  ) {
    this.take = new Take(level, tracks);
    this.emptyLobby = lobbyOf({ replay: this.take.toReplay(), game: this.take.game, level });
  }

  get state(): State {
    return this.take.state;
  }

  get confirmed(): State {
    return this.state;
  }

  get gameId(): string {
    return this.take.game.id;
  }

  get tick(): number {
    return this.state.tick;
  }

  get own(): Player[] {
    return [this.playerIn(this.seat)];
  }

  get lobby(): Lobby {
    const phase = this.take.isOver ? "ended" : this.isPaused ? "paused" : "playing";
    return { ...this.emptyLobby, phase, players: this.take.tracks.map((_, seat) => this.playerIn(seat)) };
  }

  /** The author's own seat follows its recording, until that runs out or a key is pressed. */
  get isPlayingBack(): boolean {
    return this.take.tracks[this.seat].length > this.tick;
  }

  update(): void {
    const nowMs = this.nowMs();
    if (this.isPaused || nowMs - this.dueAtMs > MAX_CATCH_UP_TICKS * TICK_MS) this.dueAtMs = nowMs;
    for (; !this.isPaused && !this.take.isOver && this.dueAtMs <= nowMs; this.dueAtMs += TICK_MS) {
      this.playTick(this.held, nowMs - this.dueAtMs);
    }
  }

  press(_rank: number, buttons: Buttons): void {
    this.update();
    this.held = buttons.held;
    if (buttons.pressed && !this.isPaused) this.presses.push(buttons.pressed);
    this.watchers.onButtons(this.seat, buttons);
  }

  /** Pauses, and plays one of the game's steps, in which `pressed` is the author's move. */
  readonly step = (_rank: number, pressed: number): void => {
    const { take } = this;
    const steps = take.game.steps(take.state);
    this.presses = pressed ? [pressed] : [];
    while (take.game.steps(take.state) === steps && !take.isOver) this.playTick(0, 0);
    this.setPaused(true);
  };

  command(_rank: number, { type }: Command): void {
    if (type === "pause" || type === "resume") this.setPaused(type === "pause");
    if (type !== "start") return;
    this.rewindTo(0);
    this.setPaused(false);
  }

  /** Pauses. What the author did after that tick is forgotten, unless it is being played back. */
  rewindTo(tick: number): void {
    const { isPlayingBack } = this;
    this.take.rewindTo(tick);
    if (!isPlayingBack) this.take.cut(this.seat);
    this.setPaused(true);
  }

  /** Starts again in that seat, with a team of `players`. Those who stay keep their recordings. */
  sit(seat: number, players = this.take.tracks.length): void {
    const { level, tracks } = this.take;
    const team = Array.from({ length: players }, (_, each) => tracks[each] ?? []);
    [this.take, this.seat] = [new Take(level, team), seat];
    this.setPaused(false);
  }

  share(): void {}
  leave(): void {}

  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.presses = [];
    this.onChange();
  }

  private playerIn(seat: number): Player {
    return localPlayer(seat, text.crew.player(seat + 1), { leads: seat === this.seat });
  }

  private playTick(held: number, ageMs: number): void {
    const { take } = this;
    const before = take.game.outcome(take.state);
    const pressed = this.presses.shift() ?? 0;
    if (pressed || !this.isPlayingBack) take.record(this.seat, packInput(Presence.here, held, pressed));
    take.advance();
    this.watchers.tell(take.events, ageMs);
    if (before !== "won" && take.game.outcome(take.state) === "won") this.onWin(take.toReplay());
    if (take.isOver) this.onChange();
  }
}
