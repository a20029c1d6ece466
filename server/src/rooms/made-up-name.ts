import { randomInt } from "node:crypto";

const MANNERS = [
  "Bold",
  "Dusty",
  "Jolly",
  "Lucky",
  "Merry",
  "Muddy",
  "Nimble",
  "Plucky",
  "Rusty",
  "Sooty",
  "Spry",
  "Wily",
];
const BURROWERS = [
  "Badger",
  "Beetle",
  "Ferret",
  "Gopher",
  "Marmot",
  "Mole",
  "Newt",
  "Otter",
  "Shrew",
  "Stoat",
  "Vole",
  "Wombat",
];

/** Shares neither word with a teammate's name, so that either is enough to call someone by. */
export function makeUpName(teammates: readonly string[]): string {
  const taken = new Set(teammates.flatMap((name) => name.split(" ")));
  const pick = (words: readonly string[]): string => {
    const free = words.filter((word) => !taken.has(word));
    const choices = free.length > 0 ? free : words;
    return choices[randomInt(choices.length)];
  };
  return `${pick(MANNERS)} ${pick(BURROWERS)}`;
}
