import { describe, expect, test } from "vitest";
import { BANNED, CLOSED_BY_ADMIN } from "#shared/net/protocol.ts";
import { canRunCluster, useCluster } from "../cluster/rig.ts";
import { play } from "../room/visitor.ts";

const TOKEN = "correct-horse-battery";

describe.skipIf(!canRunCluster)("two servers with Redis and PostgreSQL", () => {
  const cluster = useCluster(["--admin-token", TOKEN]);
  const askA = async (route, body) => {
    const request = { method: "POST", headers: { Authorization: `Bearer ${TOKEN}` }, body: JSON.stringify(body) };
    return (await fetch(`${cluster.a.url}/api/admin/${route}`, request)).json();
  };

  test("the admin of one sees and rules the rooms of the other", async () => {
    await expect.poll(async () => (await askA("overview", {})).servers).toMatchObject([{ name: "a" }, { name: "b" }]);
    const [doomed, room] = [await cluster.b.openRoom(), await cluster.b.openRoom({ access: "hidden" })];
    const [loner, pest] = [await play(doomed), await play(room, { name: "Pest" })];
    const { rooms } = await askA("overview", { search: "pest" });
    expect(rooms).toMatchObject([{ id: room.id, server: "b", guests: [{ address: "127.0.0.1" }] }]);

    await askA("close-room", { id: doomed.id });
    await askA("announce", { text: "Hello", minutes: 1 });
    await askA("remove-name", { name: "Pest" });
    // Asked once: by the time of the answer, the other server has acted.
    expect((await askA("overview", { search: "pest" })).found).toBe(0);
    await expect.poll(() => [loner.closeCode, pest.lobby.announcement]).toEqual([CLOSED_BY_ADMIN, "Hello"]);
    expect(await askA("ban", { address: "127.0.0.1" })).toMatchObject({ areSaved: true });
    await expect.poll(() => pest.closeCode).toBe(BANNED);
  });

  test("the admin is told of a server with another password, and of the loss of Redis", async () => {
    expect(await askA("overview", {})).toMatchObject({ isCutOff: false, silentServers: 0, mismatches: [] });
    await cluster.b.stop();
    await cluster.start("b", ["--password", "open sesame"]);
    for (const { output } of [cluster.a, cluster.b]) {
      await expect.poll(() => output.stdout + output.stderr).toContain("PASSWORDS DIFFER");
      expect(output.stdout + output.stderr).not.toMatch(/sesame|TOKENS DIFFER/);
    }
    expect((await askA("overview", {})).mismatches).toEqual([{ server: "b", secret: "password" }]);
    await cluster.redis.stop();
    await expect.poll(() => askA("overview", {})).toMatchObject({ isCutOff: true, servers: [{ name: "a" }] });
  });
});
