// The words of the admin page, apart from all others so that no player fetches them.

import { admin } from "./en/admin.ts";
import type { Language } from "./language.ts";
import { admin as zhAdmin } from "./zh/admin.ts";

export type AdminText = typeof admin;

export const ADMIN_WORDS: Readonly<Record<Language, AdminText>> = { en: admin, "zh-Hans": zhAdmin };
