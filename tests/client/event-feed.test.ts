import { expect, test } from "vitest";
import { localPlayer } from "#shared/net/protocol.ts";
import { highlightOf } from "../../client/src/games/highlight.ts";
import { comingsOf } from "../../client/src/screens/watch/comings.ts";
import { ANNOUNCE_GAP_MS, BURST_MS, Feed, MAX_ENTRIES } from "../../client/src/screens/watch/feed.ts";

const ann = localPlayer(0, "Ann", { socketId: "a" });
const moment = (kind, seat, count) => ({ type: "highlight", highlight: highlightOf({ kind, seat, count }, 0) });
const coming = (kind) => ({ type: "coming", kind, player: ann });
const kindOf = ({ news }) => (news.highlight ?? news).kind;
const linesOf = ({ entries }) => entries.map((entry) => `${kindOf(entry)} ${entry.count}`);

function feedOf(...timedNews) {
  const feed = new Feed();
  for (const [ms, news] of timedNews) feed.add(news, new Map(), ms);
  return feed;
}

test("a burst of one player's doings is one line, which comes back to the top, until there is a lull", () => {
  const feed = feedOf([0, moment("cleared", 0, 1)], [1, moment("cleared", 1, 1)], [2, moment("cleared", 0, 2)]);
  expect(linesOf(feed)).toEqual(["cleared 3", "cleared 1"]);
  feed.add(moment("cleared", 0, 1), new Map(), 2 + BURST_MS);
  expect(linesOf(feed)).toEqual(["cleared 1", "cleared 3", "cleared 1"]);
});

test("a connection that flickers is one line, with the latest word", () => {
  const { entries } = feedOf([0, coming("dropped")], [1, coming("returned")], [2, coming("dropped")]);
  expect(entries.map(kindOf)).toEqual(["dropped"]);
});

test("the feed does not grow without end", () => {
  const many = Array.from({ length: 2 * MAX_ENTRIES }, (_, index) => [index * BURST_MS, moment("blast")]);
  expect(feedOf(...many).entries).toHaveLength(MAX_ENTRIES);
});

test("a screen reader hears no details, a notable thing now and then, and every turn of the round", () => {
  const feed = new Feed();
  const heard = [
    [0, "diamond"],
    [1, "keyTaken"],
    [2, "blast"],
    [3, "died"],
    [3 + ANNOUNCE_GAP_MS, "exited"],
  ].map(([ms, kind]) => {
    feed.add(moment(kind, 0), new Map(), ms);
    return feed.announcement && kindOf(feed.announcement);
  });
  expect(heard).toEqual([undefined, "keyTaken", "keyTaken", "died", "exited"]);
});

test("a new round keeps who came, and a seek keeps nothing", () => {
  const feed = feedOf([0, coming("joined")], [1, moment("died", 0)]);
  feed.startOver({ keepsComings: true });
  expect([linesOf(feed), feed.announcement]).toEqual([["joined 1"], undefined]);
  feed.startOver({ keepsComings: false });
  expect(feed.entries).toEqual([]);
});

test.each([
  ["a newcomer", { players: [ann, localPlayer(1, "Bo")] }, ["joined"]],
  ["a new name", { players: [{ ...ann, name: "Anne" }] }, []],
  ["a new seat", { players: [{ ...ann, seat: 3 }] }, []],
  ["a new socket", { players: [{ ...ann, socketId: "b" }] }, []],
  ["a drop", { players: [{ ...ann, isAway: true }] }, ["dropped"]],
  ["standing up", { players: [], bench: [ann] }, ["sitsOut"]],
  ["a seat that changes hands", { players: [localPlayer(0, "Bo")] }, ["left", "joined"]],
])("what is told of %s", (_, lobby, kinds) => {
  expect(comingsOf([ann], { line: [], bench: [], ...lobby }).map(({ kind }) => kind)).toEqual(kinds);
});
