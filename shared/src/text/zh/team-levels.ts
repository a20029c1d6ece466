export const teamLevels = {};
