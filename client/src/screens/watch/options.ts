// What the address asks of a theatre.

import type { Player } from "#shared/net/protocol.ts";
import type { Angle } from "../../views/watching/operator.ts";

/** A player is known by name where there is one, since seats change hands between rounds. */
export type CameraChoice = "whole" | "director" | Partial<Pick<Player, "name" | "seat">>;

export interface WatchOptions {
  readonly isBare: boolean;
  readonly camera: CameraChoice | undefined;
  readonly hasFeed: boolean;
  readonly hasHud: boolean;
  readonly hasSound: boolean;
}

export function watchOptionsOf(search: string): WatchOptions {
  const query = new URLSearchParams(search);
  const isOn = (name: string, usually: boolean): boolean =>
    query.has(name) ? !/^(0|off|no|false)$/i.test(query.get(name) ?? "") : usually;
  const isBare = isOn("bare", false);
  return {
    isBare,
    camera: choiceFrom(query.get("camera") ?? ""),
    hasFeed: isOn("feed", true),
    hasHud: isOn("hud", true),
    hasSound: isOn("sound", !isBare),
  };
}

function choiceFrom(word: string): CameraChoice | undefined {
  if (word === "whole" || word === "director") return word;
  if (/^[1-8]$/.test(word)) return { seat: Number(word) - 1 };
  return word ? { name: word } : undefined;
}

/** Nothing while the chosen player is not there. */
export function angleOf(choice: CameraChoice | undefined, players: readonly Player[]): Angle | undefined {
  if (typeof choice !== "object") return choice;
  const namesakes = players.filter(({ name }) => name === choice.name);
  const isInSeat = ({ seat }: Player): boolean => seat === choice.seat;
  return (namesakes.find(isInSeat) ?? namesakes.at(0) ?? players.find(isInSeat))?.seat;
}

export function bareAddress(watchUrl: string, camera: CameraChoice | undefined): string {
  const word = typeof camera === "object" ? (camera.seat === undefined ? camera.name : camera.seat + 1) : camera;
  return `${watchUrl}?bare${word ? `&camera=${encodeURIComponent(word)}` : ""}`;
}
