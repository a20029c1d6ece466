// Apart from the log itself, so that the command line can offer them without loading it.

export const LOG_LEVELS = ["info", "warn", "error"] as const;
export const LOG_FORMATS = ["json", "text"] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];
export type LogFormat = (typeof LOG_FORMATS)[number];
