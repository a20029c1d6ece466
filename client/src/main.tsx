import { type JSX, render } from "preact";
import { currentPage } from "./address.ts";
import { Home } from "./screens/home.tsx";
import { Notice } from "./screens/notice.tsx";
import { RoomScreen } from "./screens/room/room-screen.tsx";
import { OnlineSource } from "./sources/online.ts";
import "./styles/base.css";
import "./styles/home.css";
import "./styles/room.css";
import "./styles/hud.css";
import "./styles/side-panel.css";
import "./styles/touch.css";

function screen(): JSX.Element {
  const page = currentPage();
  if (page.kind === "home") return <Home />;
  if (page.kind === "unknown") return <Notice ending={{ reason: "noSuchPage" }} />;
  return <RoomScreen source={new OnlineSource(page)} />;
}

render(screen(), document.getElementById("app") ?? document.body);
