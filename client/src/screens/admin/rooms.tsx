import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_SEARCH_LENGTH, type Overview } from "#shared/net/admin.ts";
import { formatNumber, text } from "../../text.ts";
import { Alarms } from "./alarms.tsx";
import { Field } from "./form.tsx";
import { usePolled } from "./polling.ts";
import type { Powers } from "./powers.ts";
import { RoomCard } from "./room-card.tsx";
import { ServerLoads } from "./server-loads.tsx";
import { adminText } from "./words.ts";

/** A search goes through every room of every server, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 250;

export function Rooms({ powers }: { powers: Powers }): JSX.Element {
  const { tabs, rooms: words } = adminText();
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { value } = usePolled(`${powers.orders} ${search}`, () => powers.ask<Overview>("overview", { search }));
  if (!value) return <p class="waiting">{text.loading.busy}</p>;
  const { servers, rooms, found } = value;
  return (
    <>
      <Alarms overview={value} />
      <ServerLoads servers={servers} />
      <section class="panel">
        <h2>{tabs.rooms}</h2>
        <Field
          label={words.search}
          type="search"
          required={false}
          placeholder={words.searchHint}
          maxLength={MAX_SEARCH_LENGTH}
          value={typed}
          onType={setTyped}
        />
        {found > 0 ? (
          <p class="quiet">{words.count(rooms.length, formatNumber(found))}</p>
        ) : (
          <p class="waiting">{search ? words.noMatch : words.none}</p>
        )}
        <ul class="admin-cards">
          {rooms.map((room) => (
            <RoomCard key={room.id} powers={powers} room={room} />
          ))}
        </ul>
      </section>
    </>
  );
}
