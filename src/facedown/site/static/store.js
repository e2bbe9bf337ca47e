// The browser's storage, as table/storage/journal.py uses it.
//
// It belongs to the tab that opened it last. A tab signs its name in the same transaction in which it reads, and
// each write checks that name, so two tabs can never both add to it: not even one that was frozen meanwhile.

const NAME = "facedown";
const NOTHING = { copy: new Uint8Array(), entries: [], cookies: "{}" };
const me = crypto.getRandomValues(new Uint32Array(4)).join("-");

const outcome = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function connect() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => ["whole", "journal"].forEach((name) => opening.result.createObjectStore(name));
  return outcome(opening);
}

/** Gives what `work` gives, once all that it did is on the disk. */
async function transact(database, work, mode = "readwrite") {
  const transaction = database.transaction(["whole", "journal"], mode, { durability: "strict" });
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("whole"), transaction.objectStore("journal"));
  working.catch(() => transaction.error || transaction.abort());
  return (await Promise.all([working, done]))[0];
}

async function read(whole, journal) {
  const [copy, cookies, entries] = await Promise.all([whole.get("copy"), whole.get("cookies"), journal.getAll()].map(outcome));
  return { copy: copy ?? NOTHING.copy, cookies: cookies ?? NOTHING.cookies, entries };
}

async function takeOver(whole, journal) {
  whole.put(me, "tab");
  return read(whole, journal);
}

const answering = (worked) => ({ putEntry: async () => worked, putCopy: async () => worked, putCookies: async () => worked });

/** `displaced` is called when another tab has taken over. Each `put` says whether it worked. */
export async function openStore(displaced) {
  let database;
  try {
    database = await connect();
  } catch {
    return { state: "refused", saved: NOTHING, ...answering(true) }; // Play goes on, in memory.
  }
  const saved = await transact(database, takeOver).catch(() => null);
  // With no room even to sign, what is there can still be read and backed up.
  if (!saved) return { state: "full", saved: await transact(database, read, "readonly"), ...answering(false) };

  const asOwner = (work) =>
    transact(database, async (whole, journal) => {
      const isMine = (await outcome(whole.get("tab"))) === me;
      if (isMine) work(whole, journal);
      return isMine;
    });

  async function write(work) {
    // A phone may cut the connection while the page sleeps.
    const afresh = async () => ((database = await connect()), asOwner(work));
    const isMine = await asOwner(work).catch(afresh).catch(() => null);
    if (isMine === false) displaced();
    return Boolean(isMine);
  }

  const tabs = new BroadcastChannel(NAME);
  tabs.onmessage = () => write(() => {});
  tabs.postMessage("taken");

  return {
    state: "open",
    saved,
    putEntry: (place, entry) => write((_, journal) => journal.put(entry.toJs(), place)),
    putCopy: (copy) => write((whole, journal) => (whole.put(copy.toJs(), "copy"), journal.clear())),
    putCookies: (cookies) => write((whole) => whole.put(cookies, "cookies")),
  };
}
