import { randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import type { Teammate } from "#shared/core/teammate.ts";
import { GAMES } from "#shared/games/games.ts";
import { Teammates } from "#shared/games/teammates.ts";
import { ClientMessage, type Command, KICKED, ServerMessage } from "#shared/net/protocol.ts";
import { RemoteLobby } from "#shared/net/remote-lobby.ts";
import { RemoteMatch } from "#shared/net/remote-match.ts";
import { isHiredToken } from "../rooms/bot-quota.ts";
import { enter, type Socket } from "./entry.ts";
import type { RoomLink } from "./link.ts";
import { NO_TOTALS, type Round, type Totals, withRound } from "./tally.ts";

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
  private readonly lobby = new RemoteLobby(this.match);
  private readonly minds = new Teammates();
  private round: Round | undefined;
  private pastTotals = NO_TOTALS;
  private leadsAtMs = Infinity;
  private isLeaving = false;

  /** Throws a UserError if the room cannot be entered. */
  static async join(link: RoomLink, token: string = randomUUID(), password?: string): Promise<Bot> {
    return new Bot(await enter(link, token, isHiredToken(token) ? token : password));
  }

  private constructor(private readonly socket: Socket) {
    const { match } = this;
    match.watchers.add({
      onButtons: (seat, buttons) => this.teammate?.seeButtons?.(seat, buttons),
      onSignal: (from, signal) => {
        const { state, confirmed } = match;
        if (signal.type === "ping" && state)
          this.teammate?.hear?.(state, this.botSeats, from, signal, confirmed?.state);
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
    return this.round ? withRound(this.pastTotals, this.round) : this.pastTotals;
  }

  /** Gives the seat up, so that it is not held. */
  async leave(): Promise<void> {
    if (this.isLeaving || !this.socket.connection.isOpen) return;
    this.isLeaving = true;
    await Promise.race([this.socket.leave(), delay(GOODBYE_PATIENCE_MS, undefined, { ref: false })]);
  }

  private get teammate(): Teammate | undefined {
    const { gameId, seat } = this.match;
    return gameId === undefined || seat === undefined ? undefined : this.minds.at(gameId, seat);
  }

  private get botSeats(): number[] {
    return this.lobby.current?.players.filter(({ isBot }) => isBot).map(({ seat }) => seat) ?? [];
  }

  private readLobby(): void {
    const { lobby, socket } = this;
    const synced = socket.state?.toJSON();
    if (synced?.game) lobby.take(synced, socket.sessionId);
    this.name = (lobby.me ?? lobby.waiting)?.name ?? this.name;
  }

  private receive(type: number, bytes: Uint8Array): void {
    const { match, round } = this;
    this.lobby.receive(type, bytes, performance.now());
    const [game, state] = [GAMES.get(match.gameId ?? ""), match.confirmed?.state];
    if (!game || !state || type !== ServerMessage.snapshot) return;
    // A snapshot of the same round, after a backlog, has not gone back in time.
    if (round && state.tick < round.state.tick) this.pastTotals = withRound(this.pastTotals, round);
    this.round = { game, state, seat: match.seat };
  }

  private update(nowMs: number): void {
    const { match, lobby } = this;
    if (this.isLeaving) return;
    match.update(nowMs);
    this.lead(nowMs);
    if (lobby.current?.phase !== "playing" || !match.state || match.isBlind(nowMs)) return;
    const turn = this.teammate?.play(match.state, this.botSeats);
    if (turn) match.press(turn.buttons, nowMs);
    if (turn?.remark) this.command(turn.remark);
  }

  /** With nobody else to do it, it keeps the room playing. */
  private lead(nowMs: number): void {
    const { round } = this;
    const { current, me, waiting } = this.lobby;
    const isAwaited = current && current.phase !== "playing" && !current.countdown && !current.awaitsPlayers;
    if (!(me ?? waiting)?.leads || !isAwaited || !round) this.leadsAtMs = Infinity;
    else if (nowMs < this.leadsAtMs) this.leadsAtMs = Math.min(this.leadsAtMs, nowMs + LEADER_PAUSE_MS);
    else {
      this.leadsAtMs = Infinity;
      const goesOn = current.phase === "ended" && current.hasNextLevel && round.game.outcome(round.state) === "won";
      this.command({ type: current.phase === "paused" ? "resume" : goesOn ? "next" : "start" });
    }
  }

  private command(command: Command): void {
    this.send(ClientMessage.command, Buffer.from(JSON.stringify(command)));
  }

  private send(type: number, bytes: Uint8Array): void {
    if (this.socket.connection.isOpen) this.socket.sendBytes(type, bytes);
  }
}
