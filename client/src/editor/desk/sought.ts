/** Where the author wants to put a problem right, if not in the picture. It is a new object each time that is asked. */
export type Sought = { readonly setting: string } | { readonly line: number };
