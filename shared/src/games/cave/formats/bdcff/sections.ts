// Sorts the lines of a BDCFF file into its sections. What they mean is read elsewhere.

import { MAX_LEVELS_A_FILE } from "../../../../core/level.ts";
import { type Line, splitLines } from "../../../../core/lines.ts";

/** Everything between `[BDCFF]` and its end. Files that were joined end to end have several. */
export interface SetSection {
  readonly header: Line[];
  readonly mapCodes: Line[];
  readonly settings: Line[];
  readonly caves: CaveSection[];
  /** The first section that belongs in a cave and stands outside any. */
  strayTag?: Line;
}

export interface CaveSection {
  readonly tag: Line;
  readonly settings: Line[];
  readonly map: Line[];
  mapEnd?: Line;
  /** With the `[Level]` tags among them. */
  readonly objects: Line[];
  readonly replays: Line[][];
  readonly demos: Line[][];
  /** The tag of the map or the objects, if the file ends before they do. */
  unfinished?: Line;
  /** The file ends inside the cave. */
  isLeftOpen?: boolean;
}

const TAG = /\[([^[\]=]*)[^[\]]*\]?/g;

const MAX_TAGS_LENGTH = 100;

/** Stops after one cave too many. */
export function readSections(text: string): SetSection[] {
  const sorter = new Sorter();
  for (const line of splitLines(text)) {
    if (sorter.caveCount > MAX_LEVELS_A_FILE) break;
    sorter.take(line);
  }
  return sorter.finish();
}

/** In lower case, with the `/` of a closing tag. Nothing for a line that is no tag. */
export function tagsOf({ text }: Line): string[] {
  if (!text.trimStart().startsWith("[")) return [];
  return [...text.trimStart().slice(0, MAX_TAGS_LENGTH).split(";", 1)[0].matchAll(TAG)].map(([, name]) =>
    name.replace(/\s/g, "").toLowerCase(),
  );
}

class Sorter {
  caveCount = 0;
  private set = emptySet();
  private readonly sets = [this.set];
  private isInGame = false;
  private cave: CaveSection | undefined;
  /** The innermost section, unless that is the cave, the game or the header. */
  private inner: { readonly tag: Line; readonly lines: Line[] } | undefined;

  take(line: Line): void {
    const isInMap = this.inner !== undefined && this.inner.lines === this.cave?.map;
    // An indented tag is forgiven inside a map only if it could not be a row.
    const tags = isInMap && !/^\[|^\s+\[\/?[a-z]+\]\s*$/i.test(line.text) ? [] : tagsOf(line);
    for (const tag of tags) this.follow(tag, line);
    if (tags.length > 0 || (!isInMap && /^\s*(;|$)/.test(line.text))) return;
    (this.inner?.lines ?? this.cave?.settings ?? (this.isInGame ? this.set.settings : this.set.header)).push(line);
  }

  finish(): SetSection[] {
    const { cave, inner } = this;
    if (cave) cave.isLeftOpen = true;
    if (cave && (inner?.lines === cave.map || inner?.lines === cave.objects)) cave.unfinished = inner.tag;
    return this.sets;
  }

  private follow(name: string, tag: Line): void {
    if (this.cave && name === "/map") this.cave.mapEnd = tag;
    if (/^\/?(bdcff|game|cave)$/.test(name)) this.followOuter(name, tag);
    else if (/^\/(mapcodes|highscore|map|objects|replay|demo)$/.test(name)) this.inner = undefined;
    else if (name === "mapcodes") this.inner = { tag, lines: this.set.mapCodes };
    else if (/^\/?level$/.test(name) && this.cave?.objects.at(-1) !== tag) this.cave?.objects.push(tag);
    else if (/^(highscore|map|objects|replay|demo)$/.test(name)) this.inner = { tag, lines: this.linesFor(name, tag) };
  }

  /** Each of these ends whatever was left open inside it. */
  private followOuter(name: string, tag: Line): void {
    this.inner = undefined;
    this.cave = undefined;
    if (name === "cave") {
      this.cave = { tag, settings: [], map: [], objects: [], replays: [], demos: [] };
      this.set.caves.push(this.cave);
      this.caveCount++;
    } else if (name !== "/cave") {
      this.isInGame = name === "game";
    }
    if (name === "bdcff" && this.set.caves.length > 0) {
      this.set = emptySet();
      this.sets.push(this.set);
    }
  }

  /** High scores, and sections outside any cave, go to a list that nobody keeps. */
  private linesFor(name: string, tag: Line): Line[] {
    const { cave } = this;
    const lines: Line[] = [];
    if (!cave && name !== "highscore") this.set.strayTag ??= tag;
    if (name === "replay") cave?.replays.push(lines);
    if (name === "demo") cave?.demos.push(lines);
    return (name === "map" ? cave?.map : name === "objects" ? cave?.objects : undefined) ?? lines;
  }
}

function emptySet(): SetSection {
  return { header: [], mapCodes: [], settings: [], caves: [] };
}
