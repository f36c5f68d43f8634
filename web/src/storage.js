// The save in `localStorage`, with a key for each part.

const PREFIX = "maze-and-canal/";
/** This key is no part of the save, since it must not travel to another browser in an export. */
const ADVISED = "maze-and-canal-advised";

let hasChanged = true;

/** Call this when another tab may have written. */
export function markStorageChanged() {
  hasChanged = true;
}

/** Returns all parts of the save by name, or `null` if the game has them already or there is no storage. */
export function storageIfChanged() {
  if (!hasChanged) return null;
  hasChanged = false;
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    return null;
  }
}

/**
 * Returns the names that the browser has refused.
 * @param {Record<string, string | null>} parts
 */
export function writeStorage(parts) {
  return Object.keys(parts).filter((name) => {
    const value = parts[name];
    try {
      if (value === null) localStorage.removeItem(PREFIX + name);
      else localStorage.setItem(PREFIX + name, value);
      return false;
    } catch {
      return true;
    }
  });
}

/** Asks the browser never to clear the storage by itself, and returns whether it has agreed. */
export async function persistStorage() {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Whether the player has been told how to keep the progress safe. */
export function wasAdvised() {
  try {
    return localStorage.getItem(ADVISED) !== null;
  } catch {
    return false;
  }
}

export function noteAdvised() {
  try {
    localStorage.setItem(ADVISED, "");
  } catch {
    // The advice then comes once more, at the next visit.
  }
}
