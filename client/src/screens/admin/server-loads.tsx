import type { JSX } from "preact";
import type { ServerLoad } from "#shared/net/admin.ts";
import { formatNumber, formatTime, language } from "../../text.ts";
import { adminText } from "./words.ts";

export function ServerLoads({ servers }: { servers: readonly ServerLoad[] }): JSX.Element {
  const words = adminText().load;
  const rows = servers.length > 1 ? [totalOf(servers), ...servers] : servers;
  return (
    <section class="panel">
      <h2>{words.title}</h2>
      <ul class="admin-lines admin-servers">
        {rows.map(({ name, closesIn, ...load }) => (
          <li key={name}>
            <h3>
              {name || words.server}
              {closesIn > 0 && <small class="bad">{words.closing(formatTime(closesIn))}</small>}
            </h3>
            <dl>
              {figuresOf(load).map(([label, figure]) => (
                <div key={label}>
                  <dt class="label">{label}</dt>
                  <dd>{figure}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </section>
  );
}

type Figures = Omit<ServerLoad, "name" | "closesIn">;

function figuresOf({ rooms, maxRooms, players, sockets, busyShare, memoryBytes }: Figures): [string, string][] {
  const words = adminText().load;
  return [
    [words.rooms, `${formatNumber(rooms)} / ${formatNumber(maxRooms)}`],
    [words.players, formatNumber(players)],
    [words.sockets, formatNumber(sockets)],
    [words.busy, busyShare.toLocaleString(language, { style: "percent" })],
    [words.memory, Math.round(memoryBytes / 1e6).toLocaleString(language, { style: "unit", unit: "megabyte" })],
  ];
}

function totalOf(servers: readonly ServerLoad[]): ServerLoad {
  const sum = (figure: keyof Figures): number => servers.reduce((total, server) => total + server[figure], 0);
  return {
    name: adminText().load.all,
    rooms: sum("rooms"),
    maxRooms: sum("maxRooms"),
    players: sum("players"),
    sockets: sum("sockets"),
    busyShare: sum("busyShare") / servers.length,
    memoryBytes: sum("memoryBytes"),
    waitingRuns: sum("waitingRuns"),
    closesIn: 0,
  };
}
