import { type JSX, render } from "preact";
import { currentPage } from "./address.ts";
import { Home } from "./screens/home.tsx";
import { Notice } from "./screens/notice.tsx";
import { RoomScreen } from "./screens/room/room-screen.tsx";
import { LocalSource } from "./sources/local.ts";
import { OnlineSource } from "./sources/online.ts";
import type { RoomSource } from "./sources/source.ts";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/room.css";
import "./styles/hud.css";
import "./styles/side-panel.css";
import "./styles/touch.css";

let source: RoomSource | undefined;
let shownPath: string | undefined;

function screen(): JSX.Element {
  const page = currentPage();
  if (page.kind === "play" || page.kind === "watch") source = new OnlineSource(page);
  else source = page.kind === "practice" ? new LocalSource() : undefined;
  if (source) return <RoomScreen key={shownPath} source={source} />;
  return page.kind === "home" ? <Home /> : <Notice ending={{ reason: "noSuchPage" }} />;
}

function showPage(): void {
  if (shownPath === location.pathname) return;
  shownPath = location.pathname;
  source?.leave();
  render(screen(), document.getElementById("app") ?? document.body);
}

window.addEventListener("popstate", showPage);
showPage();
