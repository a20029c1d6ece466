// 32-bit FNV-1a: a quick fingerprint, not a defence against forgery.

const OFFSET_BASIS = 2166136261;
const PRIME = 16777619;

export function hashNumbers(numbers: ArrayLike<number>, hash = OFFSET_BASIS): number {
  let result = hash;
  for (let i = 0; i < numbers.length; i++) result = Math.imul(result ^ numbers[i], PRIME);
  return result >>> 0;
}

export function hashText(text: string): number {
  let result = OFFSET_BASIS;
  for (let i = 0; i < text.length; i++) result = Math.imul(result ^ text.charCodeAt(i), PRIME);
  return result >>> 0;
}

export function toHex(hash: number): string {
  return hash.toString(16).padStart(8, "0");
}
