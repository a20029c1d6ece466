import { matchMaker } from "colyseus";
import { UserError } from "../../user-error.ts";
import type { Cluster, ClusterHealth } from "../cluster.ts";
import { Roll } from "../roll.ts";
import { SecretCheck, type Secrets } from "../secret-check.ts";
import type { Membership } from "../settings.ts";
import { Driver } from "./driver.ts";
import { Link } from "./link.ts";
import { takeName } from "./name-check.ts";
import { Presence } from "./presence.ts";
import { RedisRegister } from "./redis-register.ts";
import { RedisSwitchboard } from "./redis-switchboard.ts";
import { RollCall } from "./roll-call.ts";

/** For a server that was cut off when another joined. */
const COMPARE_SECRETS_EVERY_MS = 60_000;

export async function joinRedis(membership: Membership, secrets: Secrets): Promise<Cluster> {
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
  const secretCheck = new SecretCheck(peers, secrets);
  const compareSecrets = (): void => void secretCheck.compare().catch(() => {});
  const comparing = setInterval(compareSecrets, COMPARE_SECRETS_EVERY_MS).unref();
  const health = async (): Promise<ClusterHealth> => ({
    serverCount: peers.count + roll.those("doubtful").length,
    mismatches: await secretCheck.compare(),
    isCutOff: roll.isBroken,
  });
  const close = async (): Promise<void> => {
    clearInterval(comparing);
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
  compareSecrets();

  const colyseusOptions = { presence, driver, selectProcessIdToCreateRoom: async () => id };
  return { peers, register, colyseusOptions, health, close };
}
