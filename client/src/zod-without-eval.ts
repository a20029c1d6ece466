// Stands in for zod in the page. Left alone, zod tries `new Function`, which the content policy reports.

import { config } from "zod/v4";

config({ jitless: true });

export * from "zod/v4";
