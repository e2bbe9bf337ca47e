// The table's socket. It mends itself, and each connection begins with the whole state.

import { address } from "./requests.js";

const SEAT_GONE = 4401;
const QUIET_SECONDS = 25;
const ANSWER_SECONDS = 8;

/** Calls `show` with each new page. Gives a function that connects afresh. */
export function stayConnected(show) {
  const offline = document.querySelector("#offline");
  let socket;
  let timer;
  let failures = 0;

  const after = (seconds, action) => {
    clearTimeout(timer);
    timer = setTimeout(action, seconds * 1000);
  };

  function connect() {
    hangUp();
    const url = address("/api/tables", "live");
    url.protocol = url.protocol.replace("http", "ws");
    if (!url.searchParams.has("page")) url.searchParams.set("page", "seat");
    socket = new WebSocket(url);
    socket.onmessage = (message) => {
      failures = 0;
      offline.hidden = true;
      after(QUIET_SECONDS, check);
      show(JSON.parse(message.data).html);
    };
    socket.onclose = (event) => (event.code === SEAT_GONE ? location.reload() : lost());
    after(ANSWER_SECONDS, lost);
  }

  function hangUp() {
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  // A socket can die without a word, as when a phone changes networks.
  function check() {
    socket.send("again");
    after(ANSWER_SECONDS, lost);
  }

  async function lost() {
    hangUp();
    offline.hidden = false;
    after(Math.min(3, 0.25 * 2 ** failures++), connect);
    // A refused socket does not say why, but the API does.
    const response = await fetch(address("/api/tables", "log")).catch(() => null);
    if ([401, 403, 404].includes(response?.status) && (await response.json().catch(() => ({}))).error) location.reload();
  }

  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
  return connect;
}
