import { type GalleryPage, MAX_GALLERY_PAGE } from "#shared/net/caves.ts";
import { countUpTo } from "../http/request.ts";
import type { Site } from "../http/site.ts";
import type { CavesQuery } from "../store/caves.ts";

export const pageNumber = countUpTo(MAX_GALLERY_PAGE).default(1);

export async function galleryPage({ caves, canPublish }: Site, query: CavesQuery): Promise<GalleryPage> {
  return { ...(await caves.page(query)), canPublish };
}
