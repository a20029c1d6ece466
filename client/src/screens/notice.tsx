import type { JSX } from "preact";
import { SERVER_URL, watchAddress } from "../address.ts";
import type { Ending } from "../sources/connection.ts";
import { rock } from "../views/cave/object-sprites.ts";
import { Icon } from "./icon.tsx";

const NOTICES: Readonly<Record<Ending["reason"], { title: string; text: string; mayPass?: true }>> = {
  noSuchPage: { title: "There is no page here", text: "Check the link: part of it may be missing." },
  noSuchRoom: {
    title: "This link is wrong or has expired",
    text: "A room closes ten minutes after the last person leaves it, or when its server restarts. Ask for a new link, or start a room of your own.",
  },
  full: { title: "This room is full", text: "Every place is taken, for now.", mayPass: true },
  stalePage: {
    title: "Cavemates has been updated",
    text: "Load the page again to get the new version.",
    mayPass: true,
  },
  roomFailed: {
    title: "This room has caved in",
    text: "The server met an error and had to close it. Other rooms are fine.",
  },
  serverStopped: {
    title: "The server has stopped",
    text: "Its host has shut it down, and this room went with it. Ask them for a new link.",
  },
  unreachable: {
    title: "The server cannot be reached",
    text: "It may have stopped, or your connection may be down. This page keeps trying, and takes you back in if it can.",
  },
};

/** A whole page that says why there is no game to show, and where to go from here. */
export function Notice({ ending: { reason, roomId } }: { ending: Ending }): JSX.Element {
  const { title, text, mayPass } = NOTICES[reason];
  return (
    <main class="notice">
      <Icon sprite={rock} size={88} />
      <div role="alert">
        <h1>{title}</h1>
        <p>{text}</p>
      </div>
      <div class="actions">
        {roomId && (
          <a class="button primary" href={watchAddress(roomId)}>
            Watch instead
          </a>
        )}
        {mayPass && (
          <a class="button" href={location.pathname}>
            Try again
          </a>
        )}
        <a class="button" href={SERVER_URL.href}>
          Home
        </a>
      </div>
    </main>
  );
}
