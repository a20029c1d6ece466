// The sounds of any game's room, and what must not be taken for news.

import { describe, expect, test, vi } from "vitest";
import { copyState } from "#shared/core/state.ts";
import { DEATHS, OUTCOME, QUOTA_MET } from "#shared/games/cave/variables.ts";
import { heard, listen, players } from "./sound-rig.ts";

vi.mock("../../client/src/audio/desk.ts", () => import("./sound-desk.ts"));

describe("a room's cues", () => {
  test("each of the last ten seconds sounds once, and then the loss", () => {
    listen(["P"], { time: 12 }).ticks(13 * 30);
    expect(heard()).toEqual([...Array(7).fill("hurry"), ...Array(3).fill("lastSeconds"), "lost"]);
  });

  test("a countdown has three beats and a go, which comes when a predicted round begins", () => {
    const { source, setLobby } = listen(["P"], { lobby: { phase: "lobby" } });
    source.confirmed = copyState(source.state);
    for (const countdown of [3, 2, 1]) setLobby({ countdown });
    source.state.tick++;
    setLobby({});
    expect(heard()).toEqual(["beat", "beat", "beat", "go"]);
    setLobby({ countdown: 0, phase: "playing" });
    expect(heard()).toHaveLength(4);
  });

  test("a newcomer to the lobby is greeted, and one who changes seats or leaves is not", () => {
    const { setLobby } = listen(["P"], { lobby: { phase: "lobby" } });
    for (const seats of [[0, 1], [0, 5], [0]]) setLobby({ players: players(...seats) });
    expect(heard()).toEqual(["joined"]);
  });
});

describe("no stale or false news", () => {
  function befall({ vars }) {
    for (const variable of [DEATHS, DEATHS + 1, QUOTA_MET, OUTCOME]) vars[variable]++;
  }

  test("a prediction is not news until it is confirmed", () => {
    const { source, frame } = listen(["P2"]);
    source.confirmed = copyState(source.state);
    frame();
    befall(source.state);
    frame();
    expect(heard()).toEqual([]);
    befall(source.confirmed);
    frame();
    expect(heard()).toEqual(["exitOpens", "ownFall", "teammateFall", "won"]);
  });

  test("a snapshot brings none", () => {
    const { source, setLobby } = listen(["P2"], { lobby: { phase: "lobby", countdown: 1 } });
    source.state = source.confirmed = copyState(source.state);
    befall(source.confirmed);
    setLobby({ phase: "playing", countdown: 0, players: players(0, 1, 2) });
    expect(heard()).toEqual([]);
  });

  test("nor does a long gap between frames", () => {
    const { source, frame } = listen(["P2"]);
    befall(source.confirmed);
    frame(5000);
    expect(heard()).toEqual([]);
  });
});
