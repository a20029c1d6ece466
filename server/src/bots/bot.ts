import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { cave } from "#shared/games/cave/cave.ts";
import { CaveTeammate } from "#shared/games/cave/teammate/teammate.ts";
import { GAMES } from "#shared/games/games.ts";
import { ClientMessage, type Command, KICKED, type Lobby, type Player } from "#shared/net/protocol.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { enter, type Socket } from "./entry.ts";
import type { RoomLink } from "./link.ts";
import { NO_TOTALS, type Totals, withRound } from "./tally.ts";

/** Half a tick, so that a move is sent well before the next step. */
const PULSE_MS = 16;
/** Time for others to arrive, or to read the result. */
const LEADER_PAUSE_MS = 2000;
const GOODBYE_PATIENCE_MS = 1000;
const GIVE_UP_AFTER_SILENCE_MS = 15_000;

export type Parting = "left" | "dismissed" | "cutOff";

/** One computer teammate or spectator in a room. To the server it is a client like any other. */
export class Bot {
  /** Rejects if its thinking fails, once it has given its seat up. */
  readonly parting: Promise<Parting>;
  name = "";
  private readonly match = new RemoteMatch(GAMES);
  private lobby: Partial<Lobby> = {};
  private teammate: CaveTeammate | undefined;
  private pastTotals = NO_TOTALS;
  private leadsAtMs = Infinity;
  private isLeaving = false;

  /** Throws a UserError if the room cannot be entered. */
  static async join(link: RoomLink, token: string = randomUUID()): Promise<Bot> {
    return new Bot(await enter(link, token));
  }

  private constructor(private readonly socket: Socket) {
    const { match } = this;
    match.watchers.add({
      onButtons: (seat, buttons) => this.teammate?.seeButtons(seat, buttons),
      onSignal: (from, signal) => {
        const { state, confirmed } = match;
        if (signal.type === "ping" && state) this.teammate?.hear(state, this.botSeats, from, signal, confirmed?.state);
      },
    });
    let pulse: NodeJS.Timeout;
    this.parting = new Promise<Parting>((resolve, reject) => {
      const guard = (action: () => void): void => {
        try {
          action();
        } catch (error) {
          reject(error);
        }
      };
      socket.onStateChange(() => this.readLobby());
      socket.onMessage("*", (type, bytes) => guard(() => this.receive(Number(type), bytes)));
      socket.onLeave((code) => resolve(this.isLeaving ? "left" : code === KICKED ? "dismissed" : "cutOff"));
      pulse = setInterval(() => {
        guard(() => this.update(performance.now()));
        if (match.silenceMs(performance.now()) > GIVE_UP_AFTER_SILENCE_MS) resolve("cutOff");
      }, PULSE_MS);
    }).finally(() => {
      clearInterval(pulse);
      return this.leave();
    });
    this.readLobby();
    match.open((input) => this.send(ClientMessage.input, input), performance.now());
  }

  get totals(): Totals {
    const state = this.match.confirmed?.state;
    return state ? withRound(this.pastTotals, state, this.match.seat) : this.pastTotals;
  }

  /** Gives the seat up, so that it is not held. */
  async leave(): Promise<void> {
    if (this.isLeaving || !this.socket.connection.isOpen) return;
    this.isLeaving = true;
    await Promise.race([this.socket.leave(), delay(GOODBYE_PATIENCE_MS, undefined, { ref: false })]);
  }

  private get me(): Player | undefined {
    return this.lobby.players?.find(({ socketId }) => socketId === this.socket.sessionId);
  }

  private get botSeats(): number[] {
    return this.lobby.players?.filter(({ isBot }) => isBot).map(({ seat }) => seat) ?? [];
  }

  private readLobby(): void {
    this.lobby = this.socket.state?.toJSON() ?? {};
    const { me } = this;
    if (!me || me.seat === this.match.seat) return;
    this.name = me.name;
    this.match.seat = me.seat;
    this.teammate = new CaveTeammate(me.seat);
  }

  private receive(type: number, bytes: Uint8Array): void {
    const { match } = this;
    const before = match.confirmed?.state;
    match.receive(type, bytes, performance.now());
    // A snapshot of the same round, after a backlog, has not gone back in time.
    const isNewRound = before && (match.confirmed?.state.tick ?? 0) < before.tick;
    if (isNewRound) this.pastTotals = withRound(this.pastTotals, before, match.seat);
  }

  private update(nowMs: number): void {
    const { match, lobby } = this;
    if (this.isLeaving) return;
    match.update(nowMs);
    this.lead(nowMs);
    if (lobby.phase !== "playing" || lobby.game !== cave.id || !match.state || match.isBlind(nowMs)) return;
    const turn = this.teammate?.play(match.state, this.botSeats);
    if (turn) match.press(turn.buttons, nowMs);
    if (turn?.remark) this.command(turn.remark);
  }

  /** With nobody else to do it, it keeps the room playing. */
  private lead(nowMs: number): void {
    const { phase, countdown, hasNextLevel, awaitsPlayers } = this.lobby;
    const state = this.match.confirmed?.state;
    if (!this.me?.leads || phase === "playing" || countdown || awaitsPlayers || !state) this.leadsAtMs = Infinity;
    else if (nowMs < this.leadsAtMs) this.leadsAtMs = Math.min(this.leadsAtMs, nowMs + LEADER_PAUSE_MS);
    else {
      this.leadsAtMs = Infinity;
      const goesOn = phase === "ended" && hasNextLevel && cave.outcome(state) === "won";
      this.command({ type: phase === "paused" ? "resume" : goesOn ? "next" : "start" });
    }
  }

  private command(command: Command): void {
    this.send(ClientMessage.command, Buffer.from(JSON.stringify(command)));
  }

  private send(type: number, bytes: Uint8Array): void {
    if (this.socket.connection.isOpen) this.socket.sendBytes(type, bytes);
  }
}
