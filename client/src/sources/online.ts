import type { Buttons } from "#shared/core/input.ts";
import type { State } from "#shared/core/state.ts";
import type { BenchedPlayer, Command, Links, Lobby, Player, WaitingPlayer } from "#shared/net/protocol.ts";
import type { Watchers } from "#shared/net/watcher.ts";
import type { RoomPage } from "../address.ts";
import { saveSharedRoom, sharedRoom } from "../storage.ts";
import { forgetRoom, lastRoom, rememberRoom } from "./last-room.ts";
import { SeatToken } from "./seat-token.ts";
import { SignsOfLife } from "./signs-of-life.ts";
import type { Ending, Readings, RoomSource, Trouble } from "./source.ts";
import { Visit } from "./visit.ts";

const REFUSAL_NEWS_MS = 6000;
const LOSSES: readonly Ending["reason"][] = ["noSuchRoom", "roomGone", "serverStopped", "roomFailed"];
/** After these, a reload must not offer to play on. */
const DISMISSALS: readonly Ending["reason"][] = ["kicked", "banned", "closedByAdmin"];

/**
 * A room on a server. A second player at this screen makes a visit of their own, so to the server
 * they are a player like any other. The picture is always the first visit's.
 */
export class OnlineSource implements RoomSource {
  onChange = (): void => {};

  private readonly token: SeatToken | undefined;
  private readonly first: Visit;
  private second: Visit | undefined;
  private refusedAtMs = -Infinity;
  private readonly signsOfLife = new SignsOfLife(() => {
    for (const rank of [...this.own, ...this.waiting].keys()) this.command(rank, { type: "stay" });
  });

  constructor(private readonly page: RoomPage) {
    this.token = page.kind === "play" ? new SeatToken(page.code) : undefined;
    this.first = new Visit(
      page,
      { rank: 0, token: this.token },
      () => this.followChange(),
      () => this.followEnd(),
    );
  }

  get state(): State | undefined {
    return this.first.match.state;
  }

  get confirmed(): State | undefined {
    return this.first.match.confirmed?.state;
  }

  get gameId(): string | undefined {
    return this.first.match.gameId;
  }

  get lobby(): Lobby | undefined {
    return this.first.lobby.current;
  }

  get own(): readonly Player[] {
    const { me, current } = this.first.lobby;
    // The two visits hear of a change a moment apart, and the picture goes by the first.
    const second = current?.players.find(this.isSecond);
    return me ? (second ? [me, second] : [me]) : [];
  }

  get waiting(): readonly WaitingPlayer[] {
    const { waiting, current } = this.first.lobby;
    return [waiting, current?.line.find(this.isSecond)].filter((player) => player !== undefined);
  }

  get watchers(): Watchers {
    return this.first.match.watchers;
  }

  get tick(): number {
    return this.first.match.tickAt(performance.now());
  }

  get links(): Links | undefined {
    return this.first.connection.links;
  }

  get benched(): BenchedPlayer | undefined {
    return this.first.lobby.benched;
  }

  get ending(): Ending | undefined {
    const { ending } = this.first.connection;
    const lost = ending && LOSSES.includes(ending.reason) && this.page.kind === "play" && lastRoom(this.page.code);
    // After a reload, only the tab's memory tells a room that has gone from a wrong link.
    return lost ? { reason: ending.reason === "noSuchRoom" ? "roomGone" : ending.reason, lost } : ending;
  }

  get trouble(): Trouble | undefined {
    if (performance.now() - this.refusedAtMs < REFUSAL_NEWS_MS) return "noSecondSeat";
    const { first, second } = this;
    return first.trouble ?? (second?.me ? second.trouble : second?.connection.refusal);
  }

  get readings(): Readings {
    return this.first.readings;
  }

  update(): void {
    this.second?.update();
    this.first.update();
  }

  press(rank: number, buttons: Buttons): void {
    if (buttons.pressed) this.signsOfLife.note();
    (rank === 0 ? this.first : this.second)?.match.press(buttons, performance.now());
  }

  command(rank: number, command: Command): void {
    (rank === 0 ? this.first : this.second)?.command(command);
  }

  share(isShared: boolean): void {
    const { page, token } = this;
    if (page.kind !== "play" || isShared === (this.second !== undefined)) return;
    const onRefusal = (): void => {
      // The first player is about to hear the same, and takes the second along to the next room.
      if (LOSSES.some((reason) => reason === this.second?.connection.ending?.reason)) return;
      this.refusedAtMs = performance.now();
      this.share(false);
    };
    this.dropSecond();
    if (isShared) this.second = new Visit(page, { rank: 1, token }, () => this.followChange(), onRefusal);
    this.first.match.shareScreenWith(this.second?.match);
    saveSharedRoom(isShared ? page.code : "");
    this.onChange();
  }

  leave(): void {
    this.share(false);
    this.signsOfLife.stop();
    this.first.leave();
    this.token?.close();
  }

  private readonly isSecond = ({ socketId }: Pick<Player, "socketId">): boolean =>
    socketId === this.second?.me?.socketId;

  private followChange(): void {
    const { page, first, second } = this;
    if (page.kind === "play" && first.lobby.current) rememberRoom(page.code, first.lobby.current);
    // Two at one screen have one picture, so one cannot play on while the other watches.
    if (first.lobby.benched || second?.lobby.benched) this.share(false);
    // Only now, so that the first player is also the first to arrive.
    else if (page.kind === "play" && sharedRoom() === page.code) this.share(true);
    this.onChange();
  }

  private followEnd(): void {
    if (DISMISSALS.some((reason) => reason === this.first.connection.ending?.reason)) forgetRoom();
    this.dropSecond();
  }

  private dropSecond(): void {
    this.second?.leave();
    this.second = undefined;
    this.first.match.shareScreenWith(undefined);
  }
}
