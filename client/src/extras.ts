// What a guest needs neither to join a room nor to play in it. Import it only through load-extras.ts,
// or it joins what a play link must fetch first.

export { LEVEL_MAKERS } from "./games/level-makers.ts";
export { Home } from "./screens/home/home.tsx";
export { PracticeNote } from "./screens/records/practice-note.tsx";
export { RecordsLink, RunNote } from "./screens/records/run-note.tsx";
export { QrCode } from "./screens/room/people/qr-code.tsx";
export { LevelPicker } from "./screens/room/picker/level-picker.tsx";
export { LocalSource } from "./sources/local.ts";
export { shelf } from "./sources/shelf.ts";
