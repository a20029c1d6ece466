/** The letter on the key, or for a keyboard with no Latin letters, the one that is usually there. */
export function letterOf({ key = "", code = "" }: KeyboardEvent): string {
  return (/^[a-z]$/i.test(key) ? key : /^\p{L}$/u.test(key) ? code.replace("Key", "") : "").toLowerCase();
}
