export async function getJson(url) {
  return (await fetch(url)).json();
}

export async function postJson(url, body) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

/** Makes a room. `report()` asks the server how it stands. */
export async function openRoom(url, settings = {}) {
  const { body } = await postJson(`${url}/api/rooms`, settings);
  return { ...body, url, report: () => getJson(`${url}/api/rooms/${body.id}`) };
}
