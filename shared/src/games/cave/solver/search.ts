import { copyState, type State } from "../../../core/state.ts";
import { DIAMONDS, LIVES, QUOTA } from "../variables.ts";
import { Archive, HASTE_STEPS } from "./archive.ts";
import { Crew, GREEDIEST } from "./crew.ts";
import { Dice } from "./dice.ts";
import type { Outlook } from "./errand.ts";
import { type Prospect, Prospects } from "./prospects.ts";
import type { Trail } from "./trail.ts";
import type { Trial } from "./trial.ts";
import { Ways } from "./ways.ts";

/** Each attempt is this long and half of all before it, so a small cave starts over sooner. */
const ATTEMPT_STATES_A_CELL = 64;
/** Longer attempts would let the trails outgrow the archive. */
const LONGEST_ATTEMPT_STATES = 4_000_000;
const LEGS_A_DIGGER = 6;
const MAX_LEGS = 12;
/** The last of every so many attempts may spend lives. */
const RECKLESS_EVERY = 3;
const GREEDS = [1, 4, 7];
// What an attempt draws its temper from.
const PATIENCES = [1, 1, 2, 8];
/** What using up the whole clock costs, in quarters of the cost at the start. */
const HASTES = [0, 1, 2, 4];
/** In quarters of the quota. Some caves need the way out opened before their diamonds are touched. */
const EXIT_WORRIES = [0, 0, 1, 3];
const MIN_EXIT_WEIGHT = 6;
const NO_PROSPECT: Prospect = { cost: 0, situation: 0, distance: 0, snags: [] };

/** Goes back to a promising state, plays on from it for a few errands, and saves what is new. */
export class Search {
  /** The most that the team has held in any state. */
  diamonds = 0;
  private readonly dice = new Dice();
  private readonly outlook: Outlook;
  private readonly prospects: Prospects;
  private readonly crew: Crew;
  private readonly archive: Archive;
  private readonly start: { readonly state: State; readonly trail: Trail };
  private attempts = 0;
  private attemptEnd = 0;

  constructor(private readonly trial: Trial) {
    const ways = new Ways(trial.state, this.dice);
    this.outlook = { ways, dice: this.dice, snags: [] };
    this.prospects = new Prospects(trial, ways);
    this.crew = new Crew(trial, this.outlook);
    this.archive = new Archive(trial, this.dice);
    this.start = { state: copyState(trial.state), trail: trial.trail };
  }

  /** Leaves the trial where the try ended, which may be a win. */
  tryOnce(mustStop: () => boolean): void {
    const { trial, crew, outlook } = this;
    const isFirst = this.attempts === 0;
    if (trial.statesSearched >= this.attemptEnd) this.beginAttempt();
    const save = this.archive.choose();
    trial.resume(save.state, save.trail);
    outlook.snags = save.prospect.snags;
    crew.forgetErrands();
    crew.greed = isFirst ? GREEDIEST : this.dice.pick(GREEDS);
    let best = save.prospect.cost;
    const legs = Math.min(LEGS_A_DIGGER * trial.players, MAX_LEGS);
    for (let left = legs; left > 0 && crew.playLeg(); left--) {
      this.diamonds = Math.max(this.diamonds, trial.state.vars[DIAMONDS]);
      const prospect = this.prospects.assess();
      if (!prospect || mustStop()) return;
      this.archive.offer(prospect);
      outlook.snags = prospect.snags;
      if (crew.isMidErrand && trial.players === 1) left++;
      if (prospect.cost >= best) continue;
      // Things are going well, so keep at it.
      best = prospect.cost;
      left = Math.max(left + 1, isFirst ? legs : 0);
      crew.greed = Math.max(crew.greed, GREEDIEST - 1);
    }
  }

  /** A search that has gone wrong early seldom recovers, so it starts over now and then, in another temper. */
  private beginAttempt(): void {
    const { trial, dice, start } = this;
    trial.resume(start.state, start.trail);
    this.prospects.survey.exitWeight = MIN_EXIT_WEIGHT + dice.pick(EXIT_WORRIES) * (start.state.vars[QUOTA] >> 2);
    const prospect = this.prospects.assess() ?? NO_PROSPECT;
    this.attempts++;
    const length = Math.min(
      ATTEMPT_STATES_A_CELL * start.state.cells.length + Math.floor(trial.statesSearched / 2),
      LONGEST_ATTEMPT_STATES,
    );
    this.attemptEnd = trial.statesSearched + length;
    this.crew.isReckless = start.state.vars[LIVES] > 0 && this.attempts % RECKLESS_EVERY === 0;
    const haste = Math.floor((dice.pick(HASTES) * prospect.cost * HASTE_STEPS) / (4 * (trial.stepsLeft + 1)));
    this.archive.startOver({ patience: dice.pick(PATIENCES), haste });
    this.archive.offer(prospect);
  }
}
