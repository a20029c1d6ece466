// What a guest needs neither to join a room nor to dig in it. Import it only through load-extras.ts,
// or it joins what a play link must fetch first.

export { Home } from "./screens/home/home.tsx";
export { AnotherCave } from "./screens/room/picker/another-cave.tsx";
export { LevelPicker } from "./screens/room/picker/level-picker.tsx";
export { LocalSource } from "./sources/local.ts";
