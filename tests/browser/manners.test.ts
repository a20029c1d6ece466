import { describe, expect, test } from "vitest";
import { chromiumPath } from "../support/chromium.ts";
import { FIXTURE_LEVELS } from "../support/command.ts";
import { useHost } from "../support/hosted.ts";
import { isInPlay, pickCave, press, roomOf, sees, startRound, useBrowser, walk } from "./browser.ts";

describe.skipIf(!chromiumPath)("in Chromium", () => {
  const open = useBrowser();
  const server = useHost(["--levels", FIXTURE_LEVELS]);

  test("strangers meet by quick play; one watches, sits down, votes, is kicked, and a newcomer is locked out", async () => {
    const leader = await open(server.url);
    await press(leader, "Quick play");
    const room = await roomOf(leader);
    await pickCave(leader, "Lanes");
    const guest = await open(server.url);
    await press(guest, "Quick play");
    await guest.getByRole("textbox", { name: "Your name" }).fill("Guest");
    await sees(leader, "Guest");
    await press(guest, "Watch for a while");
    await sees(leader, "1 watching");

    await startRound(leader, room);
    await press(guest, "Take a seat");
    await expect.poll(room.report).toMatchObject({ friendlyStun: true, players: [{}, { state: "alive" }] });
    await guest.getByText("You are watching").first().waitFor({ state: "hidden" });
    await walk(guest, room, 1, "r");
    await press(guest, "Menu");
    await press(guest, "Vote to retry 0/2");
    await sees(leader, "1 of 2 votes");

    await isInPlay(leader);
    await press(leader, "Menu");
    await leader.getByRole("button", { name: /^Options for .Guest/ }).click();
    await press(leader, "Kick out");
    await sees(guest, "You were removed from this room");
    await guest.reload();
    await sees(guest, "You were removed from this room");
    await guest.close();

    await leader.getByRole("checkbox", { name: "Lock the room" }).click();
    await press(leader, "Add a computer teammate");
    await expect.poll(room.report).toMatchObject({ locked: true, players: [{}, { bot: true, connected: true }] });
    const newcomer = await open(room.playUrl);
    await sees(newcomer, "This room is locked");
    await newcomer.getByRole("link", { name: "Watch instead" }).click();
    await sees(newcomer, "You are watching");
  });
});
