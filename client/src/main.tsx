import { type JSX, render } from "preact";
import { currentPage, keptPlace, takeWishToStart } from "./address.ts";
import { playCue } from "./audio/cues.ts";
import { listenForGestures } from "./audio/speaker.ts";
import { gameIdFrom } from "./games/ids.ts";
import { deviceInUse, watchDevices } from "./input/device.ts";
import { keepFocusOffClickedButtons } from "./input/focus.ts";
import { watchGamepads } from "./input/gamepads.ts";
import { learnKeyLabels } from "./input/key-labels.ts";
import { extras, haveExtrasFailed, loadExtras } from "./load-extras.ts";
import { isLate, LateScreen } from "./screens/late-screen.tsx";
import { Notice } from "./screens/notice.tsx";
import { LoadFailurePage } from "./screens/parts/load-failure.tsx";
import { Waiting } from "./screens/parts/waiting.tsx";
import { RoomScreen } from "./screens/room/room-screen.tsx";
import { LateWatchPage, loadWatching } from "./screens/watch/late-watching.tsx";
import { onSettingsChange, settings, wantsCalm } from "./settings.ts";
import { OnlineSource } from "./sources/online.ts";
import { REOPENED } from "./sources/reopen.ts";
import type { RoomSource } from "./sources/source.ts";
import { language, loadText } from "./text.ts";
import "./styles/index.css";

let source: RoomSource | undefined;
let shownPath: string | undefined;
let startsAtOnce = false;

function screen(): JSX.Element {
  if (shownPath === undefined) return <Waiting />;
  const page = currentPage();
  if (source && page.kind === "watch") return <LateWatchPage key={shownPath} source={source} id={page.id} />;
  if (source) return <RoomScreen key={shownPath} source={source} startsAtOnce={startsAtOnce} />;
  if (isLate(page)) return <LateScreen key={shownPath} page={page} />;
  if (!needsExtras()) return <Notice ending={{ reason: "noSuchPage" }} />;
  if (extras) return <extras.Home />;
  return haveExtrasFailed ? <LoadFailurePage /> : <Waiting />;
}

function needsExtras(): boolean {
  return ["home", "practice"].includes(currentPage().kind);
}

/** Screens read the settings and the device as they are, so a change to either draws all of them again. */
function draw(): void {
  const root = document.documentElement;
  root.lang = language;
  Object.assign(root.dataset, { device: deviceInUse(), calm: wantsCalm() });
  render(screen(), document.getElementById("app") ?? document.body);
}

function showPage(): void {
  if (shownPath === location.pathname) return;
  if (needsExtras() && !extras && !haveExtrasFailed) {
    if (shownPath === undefined) draw();
    void loadExtras().then(showPage);
    return;
  }
  shownPath = location.pathname;
  startsAtOnce = takeWishToStart();
  const gameLeft = source?.gameId;
  source?.leave();
  const page = currentPage();
  if (page.kind === "play" || page.kind === "watch") source = new OnlineSource(page);
  else source = page.kind === "practice" ? openPractice(gameLeft) : undefined;
  draw();
  window.scrollTo(0, 0);
}

/** Goes on where a reload broke off, else with the game of the room that was left, else with the home page's. */
function openPractice(gameLeft: string | undefined): RoomSource | undefined {
  if (!extras) return undefined;
  const { LocalSource, shelf } = extras;
  const { game = gameLeft, level = "" } = keptPlace();
  return new LocalSource(shelf.levels.has(level) ? level : shelf.firstUnclearedId(gameIdFrom(game) ?? settings().game));
}

listenForGestures();
learnKeyLabels();
keepFocusOffClickedButtons();
watchDevices(draw);
watchGamepads();
onSettingsChange(draw);
onSettingsChange(() => void loadText().then(draw));
window.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("button, .button")) playCue("click");
});
window.addEventListener("popstate", showPage);
window.addEventListener(REOPENED, () => {
  shownPath = undefined;
  showPage();
});
void loadText().then(showPage);
// Beside the words and the socket, but behind the call to the room, which has further to go. Its page tells of a failure.
if (currentPage().kind === "watch") setTimeout(() => loadWatching().catch(() => {}));
