import type { JSX } from "preact";
import type { Overview } from "#shared/net/admin.ts";
import { formatNumber } from "../../text.ts";
import { adminText } from "./words.ts";

/** What is wrong with the servers, which their figures would not show. */
export function Alarms({ overview }: { overview: Overview }): JSX.Element | null {
  const lines = linesOf(overview);
  if (lines.length === 0) return null;
  return (
    <div class="panel admin-alarms bad" role="alert">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

function linesOf({ servers, answeredBy, isCutOff, silentServers, mismatches }: Overview): string[] {
  const { alarms: words, differs } = adminText();
  const waitingRuns = servers.reduce((sum, server) => sum + server.waitingRuns, 0);
  const lines = Object.entries(differs).flatMap(([kind, say]) => {
    const names = mismatches.filter(({ secret }) => secret === kind).map(({ server }) => server);
    return names.length > 0 ? [say(answeredBy, names.sort().join(", "))] : [];
  });
  if (isCutOff) lines.push(words.cutOff);
  else if (silentServers > 0) lines.push(words.silent(formatNumber(silentServers)));
  if (waitingRuns > 0) lines.push(words.runsWait(formatNumber(waitingRuns)));
  return lines;
}
