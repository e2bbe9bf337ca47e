// The table's socket. It mends itself, and each connection begins with the whole page.

import { reload } from "./navigation.js";
import { address } from "./requests.js";
import { assembler } from "./updates.js";

const SEAT_GONE = 4401;
const QUIET_SECONDS = 25;
const ANSWER_SECONDS = 8;

/** Calls `show` with each new page. Gives a function that connects afresh. */
export function stayConnected(show) {
  const offline = document.querySelector("#offline");
  let socket;
  let knocking;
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
    url.searchParams.set("updates", "");
    const assemble = assembler();
    socket = new WebSocket(url);
    socket.onmessage = (message) => {
      failures = 0;
      offline.hidden = true;
      after(QUIET_SECONDS, check);
      show(assemble(JSON.parse(message.data)));
    };
    socket.onclose = (event) => (event.code === SEAT_GONE ? reload() : lost());
    after(ANSWER_SECONDS, lost);
  }

  function hangUp() {
    knocking?.abort();
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  // A socket can die without a word, as when a phone changes networks.
  function check() {
    socket.send("again");
    after(ANSWER_SECONDS, lost);
  }

  function lost() {
    hangUp();
    offline.hidden = false;
    after(Math.min(3, 0.25 * 2 ** failures++), knock);
  }

  // Firefox waits longer after each socket that fails, so none is opened until the server has answered a fetch.
  // The answer also says whether the seat has gone, which a refused socket does not.
  async function knock() {
    hangUp();
    const mine = (knocking = new AbortController());
    after(ANSWER_SECONDS, lost);
    const response = await fetch(address("/api/tables", "log"), { signal: mine.signal }).catch(() => null);
    const reply = await response?.json().catch(() => null);
    if (mine.signal.aborted) return;
    if (response?.ok) connect();
    else if ([401, 403, 404].includes(response?.status) && reply?.error) reload();
    else lost();
  }

  document.addEventListener("visibilitychange", () => document.hidden || knock());
  addEventListener("online", knock);
  addEventListener("offline", lost);
  connect();
  return knock;
}
