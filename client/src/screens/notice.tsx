import type { JSX } from "preact";
import { PRACTICE_URL, SERVER_URL, watchAddress } from "../address.ts";
import type { Ending } from "../sources/source.ts";
import { Icon } from "./icon.tsx";
import { PageLink } from "./page-link.tsx";

interface Words {
  readonly title: string;
  readonly text: string;
  readonly mayPass?: true;
  /** With no server, practice is all that there is to offer. */
  readonly isOffline?: true;
}

const NOTICES: Readonly<Record<Ending["reason"], Words>> = {
  noSuchPage: { title: "There is no page here", text: "Check the link: part of it may be missing." },
  noSuchRoom: {
    title: "This link is wrong or has expired",
    text: "A room closes ten minutes after the last person leaves it, or when its server restarts. Ask for a new link, or start a room of your own.",
  },
  roomGone: {
    title: "This room is gone",
    text: "The server has restarted, or the room stood empty for ten minutes. Start a new one from the home page, or ask for a new link.",
  },
  seatGivenAway: {
    title: "Your seat is lost",
    text: "It was held for two minutes, and the room has filled up since.",
    mayPass: true,
  },
  newVersion: { title: "There is a new version of Cavemates", text: "Loading it now…" },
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
    title: "The server has stopped or is restarting",
    text: "This room went with it. The page keeps trying, and will say when the server is back.",
    isOffline: true,
  },
  unreachable: {
    title: "The server cannot be reached",
    text: "It may have stopped, or your connection may be down. This page keeps trying, and takes you back in if it can.",
    isOffline: true,
  },
};

/** A whole page that says why there is no game to show, and where to go from here. */
export function Notice({ ending: { reason, roomId } }: { ending: Ending }): JSX.Element {
  const { title, text, mayPass, isOffline } = NOTICES[reason];
  return (
    <main class="notice">
      <Icon of="rock" size={88} />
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
        {isOffline ? (
          <PageLink to={PRACTICE_URL}>Practise alone</PageLink>
        ) : (
          <a class="button" href={SERVER_URL.href}>
            Home
          </a>
        )}
      </div>
    </main>
  );
}
