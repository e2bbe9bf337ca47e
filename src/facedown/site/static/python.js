// The page's side of the worker in which Python runs. Whatever is asked before it has started waits for it.

const waiting = new Map(); // By number, who hears the worker's messages about each request and socket.
const changes = new Set();
let worker;
let made = 0;
let started;
let firstChange;
const ready = new Promise((resolve) => (started = resolve));

const send = (message) => ready.then(() => worker.postMessage(message));

/** Gives what the worker says once it is ready. `onTrouble` hears why it cannot go on. */
export function startPython(onTrouble) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => onTrouble("unloaded");
  worker.onmessage = ({ data }) => {
    if (data.trouble) onTrouble(data.trouble, data.why);
    else if (data.ready) started(data.ready);
    else waiting.get(data.id)?.(data);
  };
  return ready;
}

export const stopPython = () => worker?.terminate();
export const afterAChange = (action) => (firstChange = action);

/** Waits until no move is on its way. */
export async function whenQuiet() {
  while (changes.size) await Promise.all(changes);
}

async function exchange(address, { method = "GET", headers, body }) {
  const id = ++made;
  const bytes = body ? new Uint8Array(await new Response(body).arrayBuffer()) : new Uint8Array();
  send({ id, request: [method, address, [...new Headers(headers)], bytes] });
  const { reply } = await new Promise((hear) => waiting.set(id, hear));
  waiting.delete(id);
  const [landed, status, replied, content] = reply;
  return Object.assign(new Response(content.length ? content : null, { status, headers: replied }), { landed });
}

/** As `fetch`, for a path of the app's. The response's `landed` is its path after any redirects. */
export function ask(address, options = {}) {
  const response = exchange(address, options);
  if (options.method === "POST") {
    const change = response.catch(() => {}).then(() => {
      changes.delete(change);
      firstChange?.();
      firstChange = null;
    });
    changes.add(change);
  }
  return response;
}

/** As much of a WebSocket as a table's page uses. */
export class Socket {
  #id = ++made;

  constructor(address) {
    waiting.set(this.#id, ({ text, code }) => {
      if (text !== undefined) return this.onmessage?.({ data: text });
      waiting.delete(this.#id);
      this.onclose?.({ code });
    });
    send({ id: this.#id, connect: address });
  }

  send(text) {
    send({ id: this.#id, tell: [text] });
  }

  close() {
    waiting.delete(this.#id);
    send({ id: this.#id, tell: [] });
  }
}
