export const takeover = {};
