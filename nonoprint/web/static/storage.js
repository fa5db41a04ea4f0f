// What the browser remembers. A page works without it, as it must where storage is forbidden.

const VERSION = 1;
const PREFIX = "nonoprint:";

function storeIn(area) {
  return {
    /** The value, or null if there is none that this version can read. */
    get(key) {
      try {
        const entry = JSON.parse(window[area].getItem(PREFIX + key));
        return entry.version === VERSION ? entry.value : null;
      } catch {
        return null;
      }
    },

    /** Returns whether it was stored. Where storage is full or forbidden, play goes on unsaved. */
    set(key, value) {
      try {
        window[area].setItem(PREFIX + key, JSON.stringify({ version: VERSION, value }));
        return true;
      } catch {
        return false;
      }
    },

    delete(key) {
      if (this.get(key) !== null) window[area].removeItem(PREFIX + key);
    },

    /** What follows `start` in each key that begins with it. */
    keysAfter(start) {
      try {
        const keys = Object.keys(window[area]).filter((key) => key.startsWith(PREFIX + start));
        return keys.map((key) => key.slice((PREFIX + start).length));
      } catch {
        return [];
      }
    },
  };
}

/** Kept when the browser closes. */
export const lasting = storeIn("localStorage");
/** Kept through a reload, and seen by this tab alone. */
export const thisTab = storeIn("sessionStorage");

/** Lasting values by name, of which only the `most` latest are kept. */
export function recent(key, most) {
  const entries = () => {
    const stored = lasting.get(key);
    return Array.isArray(stored) ? stored.filter(Array.isArray) : [];
  };
  return {
    get: (name) => entries().find(([other]) => other === name)?.[1] ?? null,
    latest: () => entries()[0]?.[1] ?? null,
    set(name, value) {
      const others = entries().filter(([other]) => other !== name);
      lasting.set(key, [[name, value], ...others].slice(0, most));
    },
  };
}
