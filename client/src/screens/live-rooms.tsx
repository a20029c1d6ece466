import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Links, Phase, RoomListing } from "#shared/net/protocol.ts";
import { playAddress, watchAddress } from "../address.ts";
import { api } from "../api.ts";

const REFRESH_MS = 2500;
const MAX_ROOMS_SHOWN = 30;
const PHASE_WORDS: Readonly<Record<Phase, string>> = {
  lobby: "getting ready",
  playing: "digging",
  paused: "paused",
  ended: "between rounds",
};

type ListedRoom = RoomListing & Links;

export function LiveRooms(): JSX.Element {
  const [rooms, setRooms] = useState<readonly ListedRoom[]>([]);
  const [whyNone, setWhyNone] = useState("Looking for rooms…");
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const listed = await api<ListedRoom[]>("rooms").catch(() => undefined);
      setRooms((listed ?? []).filter(({ players, code }) => players.length > 0 || code).slice(0, MAX_ROOMS_SHOWN));
      setWhyNone(listed ? "Nobody is digging yet. Be the first." : "The server cannot be reached.");
    };
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <section class="live-rooms">
      <h2>Live rooms</h2>
      {rooms.length === 0 && <p class="quiet">{whyNone}</p>}
      <ul>
        {rooms.map(({ id, code, levelName, phase, players }) => (
          <li key={id}>
            <div>
              <strong>{levelName}</strong> <span class="quiet">· {PHASE_WORDS[phase]}</span>
              <p class="quiet">{players.map(({ name }) => name).join(", ") || "Nobody here yet"}</p>
            </div>
            {code && (
              <a class="button" href={playAddress(code)}>
                Join
              </a>
            )}
            <a class="button" href={watchAddress(id)}>
              Watch
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
