// Amounts of storage as people write them.

const UNIT_BYTES: Readonly<Record<string, number>> = { T: 1e12, G: 1e9, M: 1e6, K: 1e3 };

export const DEFAULT_MAX_STORAGE_BYTES = 1e9;
export const STORAGE_LIMITS_BYTES = [1e4, 1e15] as const;

/** Reads `500MB`, `1.5 GB`, `2g` or `64MiB`. A bare number is refused: meant as megabytes, it would delete runs. */
export function parseSize(text: string): number | undefined {
  const [, amount, unit, binary] = /^(\d+(?:\.\d+)?) *([KMGT])(I)?B?$/.exec(text.trim().toUpperCase()) ?? [];
  if (!unit) return undefined;
  return Math.round(Number(amount) * (binary ? 1024 ** ("KMGT".indexOf(unit) + 1) : UNIT_BYTES[unit]));
}

export function formatSize(bytes: number): string {
  const [unit, size] = Object.entries(UNIT_BYTES).find(([, size]) => bytes >= size) ?? ["K", UNIT_BYTES.K];
  return `${Number((bytes / size).toFixed(1))} ${unit}B`;
}
