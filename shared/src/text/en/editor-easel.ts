export const easel = {};
