// Keeps unsaved work on the device. Each tab has a key of its own, so that none writes over another's.
const page = `deck-draft ${location.pathname}`;
const own = `${page}${location.search} ${Math.random()}`;

// A private window may have no storage, and the editor works without it.
function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const keep = (work) => stored((storage) => storage.setItem(own, JSON.stringify({ ...work, at: Date.now() })));
export const forget = () => stored((storage) => storage.removeItem(own));

// Takes over the newest work left at this address or, with `anyVersion`, on any version of this pack.
export function recover(anyVersion) {
  return stored((storage) => {
    const here = (key) => `${key} `.startsWith(`${page}${location.search} `);
    const [newest] = Object.keys(storage)
      .filter((key) => key.startsWith(page))
      .map((key) => ({ key, work: JSON.parse(storage.getItem(key)) }))
      .filter(({ key, work }) => here(key) || (anyVersion && work.after))
      .sort((a, b) => (b.work.at ?? 0) - (a.work.at ?? 0));
    if (!newest) return undefined;
    keep(newest.work);
    storage.removeItem(newest.key);
    return newest.work;
  });
}
