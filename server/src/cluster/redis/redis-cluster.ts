import { matchMaker } from "colyseus";
import { UserError } from "../../user-error.ts";
import type { Cluster } from "../cluster.ts";
import { Roll } from "../roll.ts";
import type { Membership } from "../settings.ts";
import { Driver } from "./driver.ts";
import { Link } from "./link.ts";
import { takeName } from "./name-check.ts";
import { Presence } from "./presence.ts";
import { RedisRegister } from "./redis-register.ts";
import { RedisSwitchboard } from "./redis-switchboard.ts";
import { RollCall } from "./roll-call.ts";

export async function joinRedis(membership: Membership): Promise<Cluster> {
  const { name, redis: address } = membership;
  const link = new Link(address);
  const [presence, driver, roll] = [new Presence(link), new Driver(link), new Roll()];
  // Colyseus's own check would strike off a server that is two seconds late. The roll call takes its place.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(presence, driver);
  const id = matchMaker.processId;
  const peers = new RedisSwitchboard(name, id, presence, roll);
  const register = new RedisRegister(id, link, driver, roll);
  const rollCall = new RollCall({ id, name, link, presence, register, roll });
  // So that the others count this server in before it has rooms, or misses what they share.
  const greet = peers.share<null, void>("greeting", () => rollCall.hold().catch(() => {}));
  const close = async (): Promise<void> => {
    rollCall.stop();
    for (const connection of [link.redis, presence.ear]) connection.disconnect();
  };

  try {
    await Promise.all([link.redis.connect(), presence.ear.connect()]);
    // Connecting carries on in database 0 if this one does not exist.
    await link.ask((redis) => (address.db ? redis.select(address.db) : redis.ping()));
    await takeName(membership, id, presence);
    await peers.open();
    await rollCall.hold();
    await greet(null);
  } catch (error) {
    await close();
    if (error instanceof UserError) throw error;
    const where = `${address.host}:${address.port}`;
    throw new UserError(`Cannot use Redis at ${where} (${link.fault}). Check that it runs, and check --redis-url.`);
  }
  rollCall.keepOn();

  const colyseusOptions = { presence, driver, selectProcessIdToCreateRoom: async () => id };
  return { peers, register, colyseusOptions, close };
}
