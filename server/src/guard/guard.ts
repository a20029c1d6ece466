import type { IncomingMessage, Server, ServerResponse } from "node:http";
import type { Rulings } from "../admin/rulings.ts";
import type { BotQuota } from "../rooms/bot-quota.ts";
import { EXPECT_MS } from "../rooms/gate.ts";
import { Allowance, type Clock, MINUTE_MS } from "./allowance.ts";
import { Connections } from "./connections.ts";
import { CostlyWork } from "./costly-work.ts";
import { authorizationOf } from "./credentials.ts";
import { Guesses } from "./guesses.ts";
import type { Limits } from "./limits.ts";
import { type Capacity, NewRooms } from "./new-rooms.ts";
import { type Destination, Proxies } from "./proxies.ts";
import { refusal } from "./refusals.ts";

/** A hired bot's. */
const NO_ADDRESS = "";

export interface GuardSettings {
  readonly limits: Limits;
  readonly password?: string;
  /** Addresses and subnets whose forwarding headers are believed. */
  readonly trustedProxies: readonly string[];
}

/** What the guard watches of the rest of the server. */
export interface Guarded extends Capacity {
  readonly rulings: Pick<Rulings, "isBanned">;
  readonly botQuota: Pick<BotQuota, "hasHired">;
}

/** Decides who may ask for what, and how often. Its refusals are HttpErrors. */
export class Guard {
  private readonly proxies: Proxies;
  private readonly connections: Connections;
  private readonly requests: Allowance;
  private readonly quickPlays: Allowance;
  private readonly guesses: Guesses;
  private readonly tokenGuesses: Guesses;
  private readonly costlyWork: CostlyWork;
  private readonly newRooms: NewRooms;
  /** A closed connection no longer knows its address. */
  private readonly addresses = new WeakMap<IncomingMessage, string>();

  constructor(
    readonly settings: GuardSettings,
    private readonly server: Guarded,
    nowMs: Clock = () => performance.now(),
  ) {
    const { limits, trustedProxies } = settings;
    this.proxies = new Proxies(trustedProxies);
    this.connections = new Connections(limits, this.proxies);
    this.requests = new Allowance(limits.maxRequests, MINUTE_MS, nowMs);
    this.quickPlays = new Allowance(limits.maxQuickPlays, EXPECT_MS, nowMs);
    this.guesses = new Guesses(limits.maxGuesses, nowMs);
    this.tokenGuesses = new Guesses(limits.maxGuesses, nowMs);
    this.costlyWork = new CostlyWork(limits.maxCostlyRequests, nowMs);
    this.newRooms = new NewRooms(limits, server, nowMs);
  }

  /** Limits its connections, and closes the slow ones. Call before it listens. */
  watch(http: Server): void {
    this.connections.watch(http);
  }

  /** Call first for every request, and drop it if this says no. */
  lineUp(response: ServerResponse): boolean {
    return this.connections.lineUp(response);
  }

  /** The caller, as limits and bans count them. Empty for a hired bot. */
  addressOf(request: IncomingMessage): string {
    const known = this.addresses.get(request);
    if (known !== undefined) return known;
    const isHired = this.server.botQuota.hasHired(authorizationOf(request) ?? "");
    const address = isHired ? NO_ADDRESS : this.proxies.callerOf(request);
    this.addresses.set(request, address);
    return address;
  }

  isHiredBot(request: IncomingMessage): boolean {
    return this.addressOf(request) === NO_ADDRESS;
  }

  destinationOf(request: IncomingMessage): Destination {
    return this.proxies.destinationOf(request);
  }

  countRequest(request: IncomingMessage): void {
    this.charge(request, this.requests);
  }

  /** Each holds a seat for a while, whether or not anyone comes. */
  countQuickPlay(request: IncomingMessage): void {
    this.charge(request, this.quickPlays);
  }

  refuseBanned(request: IncomingMessage): void {
    if (!this.isHiredBot(request) && this.server.rulings.isBanned(this.addressOf(request))) throw refusal("banned");
  }

  /** Call before any costly work for a new room. It counts nothing: `openRoom` does. */
  admitNewRoom(request: IncomingMessage): void {
    this.newRooms.check(this.addressOf(request));
  }

  /** Every new room is made through this, which holds its place meanwhile. */
  openRoom<Made extends { readonly id: string }>(request: IncomingMessage, make: () => Promise<Made>): Promise<Made> {
    return this.newRooms.open(this.addressOf(request), make);
  }

  /** The ids of the open rooms that the caller has made. */
  roomsOf(address: string): string[] {
    return this.newRooms.idsMadeBy(address);
  }

  /** For work that occupies another thread. */
  inTurn<Result>(request: IncomingMessage, job: () => Promise<Result>): Promise<Result> {
    return this.inTurnOf(this.addressOf(request), job);
  }

  inTurnOf<Result>(address: string, job: () => Promise<Result>): Promise<Result> {
    return this.costlyWork.inTurn(address, job);
  }

  /** Call before a socket is reserved, so that a refusal can say why. */
  admitVisitor(request: IncomingMessage): void {
    if (!this.isHiredBot(request)) this.connections.checkSpaceForSocket(this.addressOf(request));
  }

  /** Call at a socket's handshake. It counts until it closes. Its reservation stands for the password. */
  admitSocket(request: IncomingMessage): void {
    this.countRequest(request);
    this.refuseBanned(request);
    this.admitVisitor(request);
    this.connections.noteUpgrade(request.socket, this.addressOf(request));
  }

  /**
   * Looks a secret up, and counts a miss against the caller. Past their limit it refuses right and wrong alike,
   * unless they have had this one right before, or what is found `isTheirs`.
   */
  guess<Found>(
    request: IncomingMessage,
    secret: string,
    find: () => Promise<Found | undefined>,
    isTheirs?: (found: Found) => Promise<boolean>,
  ): Promise<Found | undefined> {
    return this.isHiredBot(request) ? find() : this.guesses.judge(this.addressOf(request), { secret, find, isTheirs });
  }

  /** For a guess that another site could make a visitor's browser send. Ask just before `guess`. */
  hasGuessToSpare(request: IncomingMessage): boolean {
    return this.guesses.hasOneToSpare(this.addressOf(request));
  }

  /** Like `guess`, but counted apart, so that players at the admin's address cannot lock the admin out. */
  guessToken(
    request: IncomingMessage,
    secret: string,
    find: () => Promise<true | undefined>,
  ): Promise<true | undefined> {
    return this.tokenGuesses.judge(this.addressOf(request), { secret, find });
  }

  private charge(request: IncomingMessage, allowance: Allowance): void {
    if (this.isHiredBot(request)) return;
    const address = this.addressOf(request);
    const seconds = allowance.secondsToWait(address);
    if (seconds > 0) throw refusal("tooManyRequests", seconds);
    allowance.spend(address);
  }
}
