import type { LinkedRoom } from "#shared/net/protocol.ts";
import type { RoomSource } from "../../sources/source.ts";
import { LULL_MS, nextStay, type Stay } from "./liveliness.ts";
import type { Film } from "./reel.ts";

export const LOOK_EVERY_MS = 2000;
/** How long a replay's last picture stays. */
export const CREDITS_MS = 4000;
export const TUNING_PATIENCE_MS = 10_000;
/** For a room that was skipped, has shut us out or could not be reached. */
export const SHUN_MS = 60_000;

export type Show = { readonly number: number; readonly source: RoomSource } & (
  | { readonly roomId: string; readonly film?: undefined }
  | { readonly roomId?: undefined; readonly film: Film }
);

/** All that a channel needs of the server and the browser. Neither promise may fail. */
export interface Studio {
  nowMs(): number;
  /** Gives nothing if the server cannot be reached. */
  listRooms(): Promise<readonly LinkedRoom[] | undefined>;
  nextFilm(): Promise<Film>;
  watch(roomId: string): RoomSource;
  play(film: Film): RoomSource;
}

/** What is on /tv. One show stays on until the next has a picture, and no more than two sockets are ever open. */
export class Channel {
  show: Show | undefined;
  onChange = (): void => {};

  private rooms: readonly LinkedRoom[] = [];
  private stay: Stay | undefined;
  private tuning: Show | undefined;
  private readonly shunnedUntilMs = new Map<string, number>();
  private showCount = 0;
  private nextLookMs = 0;
  /** When the replay on show is to make way. */
  private filmEndMs = Infinity;
  private hasLooked = false;
  private isFetchingFilm = false;
  private isOff = false;

  constructor(private readonly studio: Studio) {}

  /** Of the room on show. */
  get listing(): LinkedRoom | undefined {
    return this.rooms.find(({ id }) => id === this.show?.roomId);
  }

  /** Call several times a second. */
  update(): void {
    if (this.isOff) return;
    const nowMs = this.studio.nowMs();
    if (nowMs >= this.nextLookMs) void this.look();
    const { stay } = this;
    const live = [this.show, this.tuning].find((show) => stay && show?.roomId === stay.id);
    // The room's own word comes sooner than the list's.
    if (live?.source.ending || live?.source.lobby?.access === "hidden") this.dropRoom(live);
    else if (stay && live && live === this.tuning && nowMs - stay.sinceMs > TUNING_PATIENCE_MS) this.shunRoom();
    this.tune();
    if (this.show?.film && this.show.source.lobby?.phase === "ended") {
      this.filmEndMs = Math.min(this.filmEndMs, nowMs + CREDITS_MS);
    }
    if (this.wantsFilm && !this.isFetchingFilm) void this.fetchFilm();
  }

  skip(): void {
    if (this.show?.film) this.filmEndMs = -Infinity;
    else if (this.show?.roomId === this.stay?.id) this.shunRoom();
    this.update();
  }

  switchOff(): void {
    this.isOff = true;
    this.tuning?.source.leave();
    this.show?.source.leave();
  }

  private get wantsFilm(): boolean {
    if (this.isOff || this.stay || !this.hasLooked) return false;
    return !this.show?.film || this.studio.nowMs() >= this.filmEndMs;
  }

  private async look(): Promise<void> {
    this.nextLookMs = Infinity;
    const rooms = await this.studio.listRooms();
    const nowMs = this.studio.nowMs();
    this.nextLookMs = nowMs + LOOK_EVERY_MS;
    this.hasLooked = true;
    // One request that goes astray is no reason to leave a room.
    if (!rooms && this.stay && nowMs - this.stay.livelyAtMs < LULL_MS) return;
    this.rooms = rooms ?? [];
    this.choose();
    this.update();
    this.onChange();
  }

  private choose(): void {
    const nowMs = this.studio.nowMs();
    for (const [id, untilMs] of this.shunnedUntilMs) if (nowMs >= untilMs) this.shunnedUntilMs.delete(id);
    const welcome = this.rooms.filter(({ id }) => !this.shunnedUntilMs.has(id));
    this.stay = nextStay(this.stay, welcome, nowMs);
  }

  private dropRoom(live: Show): void {
    if (live === this.show) this.cutTo(undefined);
    // The list may go on offering it, as it does a room that has no place for another spectator.
    this.shunRoom();
  }

  private shunRoom(): void {
    if (this.stay) this.shunnedUntilMs.set(this.stay.id, this.studio.nowMs() + SHUN_MS);
    this.choose();
  }

  /** Opens the chosen room behind what is on show, and cuts to it once it has a picture. */
  private tune(): void {
    const roomId = this.stay?.id === this.show?.roomId ? undefined : this.stay?.id;
    if (this.tuning?.roomId !== roomId) {
      this.tuning?.source.leave();
      this.tuning =
        roomId === undefined ? undefined : { number: ++this.showCount, roomId, source: this.studio.watch(roomId) };
    }
    if (!this.tuning?.source.state || !this.tuning.source.lobby) return;
    this.cutTo(this.tuning);
    this.tuning = undefined;
  }

  private async fetchFilm(): Promise<void> {
    this.isFetchingFilm = true;
    const film = await this.studio.nextFilm();
    this.isFetchingFilm = false;
    if (this.wantsFilm) this.cutTo({ number: ++this.showCount, film, source: this.studio.play(film) });
  }

  private cutTo(show: Show | undefined): void {
    this.show?.source.leave();
    this.show = show;
    this.filmEndMs = Infinity;
    this.onChange();
  }
}
