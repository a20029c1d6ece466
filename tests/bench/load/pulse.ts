// Gives each player a pulse of its own phase. Were they all to send at once, the server would wake once for many.

const due = new Map();
const GOLDEN = (Math.sqrt(5) - 1) / 2;
let count = 0;

setInterval(() => {
  const nowMs = performance.now();
  for (const [player, next] of due) {
    if (next.atMs > nowMs) continue;
    next.atMs = Math.max(next.atMs + player.pulseMs, nowMs - 1000);
    player.pulse(nowMs);
  }
}, 1);

export function keepPulse(player) {
  due.set(player, { atMs: performance.now() + ((count++ * GOLDEN) % 1) * player.pulseMs });
  player.socket.on("close", () => due.delete(player));
}
