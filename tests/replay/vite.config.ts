import campaign from "../campaign/vite.config.ts";

export default { ...campaign, build: { ...campaign.build, ssr: "../replay/record-golden.ts" } };
