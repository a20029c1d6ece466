// The words of screens that are fetched on demand. A play link must not wait for these.

import { gallery } from "./en/gallery.ts";
import { records } from "./en/records.ts";
import { replay } from "./en/replay.ts";
import { takeover } from "./en/takeover.ts";
import { tv } from "./en/tv.ts";
import { watch } from "./en/watch.ts";
import type { Language } from "./language.ts";
import { gallery as zhGallery } from "./zh/gallery.ts";
import { records as zhRecords } from "./zh/records.ts";
import { replay as zhReplay } from "./zh/replay.ts";
import { takeover as zhTakeover } from "./zh/takeover.ts";
import { tv as zhTv } from "./zh/tv.ts";
import { watch as zhWatch } from "./zh/watch.ts";

const en = { gallery, records, replay, takeover, tv, watch };

export type LateText = typeof en;

export const LATE_WORDS: Readonly<Record<Language, LateText>> = {
  en,
  "zh-Hans": {
    gallery: zhGallery,
    records: zhRecords,
    replay: zhReplay,
    takeover: zhTakeover,
    tv: zhTv,
    watch: zhWatch,
  },
};
