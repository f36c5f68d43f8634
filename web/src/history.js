// The browser's Back and Reload, and the fragment of the address.
//
// The history has an entry for each step that the player has taken from the title screen. Each is
// added at the key or tap that took the step, since browsers skip entries that a page adds unasked.

/** @import { Place } from "./reply.js" */
import { textDialog } from "./clipboard.js";
import { isFramed } from "./dom.js";
import { send } from "./game.js";

/** @type {Place} The current entry of the history. */
let entry = { depth: history.state?.depth ?? 0, bookmark: history.state?.bookmark ?? null };
/** @type {Place | undefined} Where the game is. */
let place;
/** Whether the page itself has asked for a move through the history, which has not been reported yet. */
let isMoving = false;
/** Whether the game is still being told of a move, so that its place is not final. */
let isTelling = true;

/** @param {Place} latest */
export function followPlace(latest) {
  place = latest;
  if (!isMoving && !isTelling) updateHistory(latest);
}

/** @param {Place} latest */
function updateHistory({ depth, bookmark }) {
  // A frame shares the history with the page around it, whose Back it must not take.
  const wanted = { depth: isFramed ? 0 : depth, bookmark };
  try {
    if (wanted.depth < entry.depth) {
      isMoving = true;
      return history.go(wanted.depth - entry.depth);
    }
    while (entry.depth < wanted.depth) {
      const next = { depth: entry.depth + 1, bookmark };
      history.pushState(next, "");
      entry = next;
    }
    if (JSON.stringify(entry) !== JSON.stringify(wanted)) history.replaceState(wanted, "");
    entry = wanted;
  } catch {
    // Safari refuses a page that changes its history very often. The next reply tries again.
  }
}

/** @param {(object | string)[]} events */
function tellGame(events) {
  isTelling = true;
  for (const event of events) send(event);
  isTelling = false;
  if (place) followPlace(place);
}

/** Takes the fragment out of the address, so that reloading does not deal again. */
function takeFragment() {
  const fragment = location.hash.slice(1);
  try {
    history.replaceState(entry, "", location.href.split("#")[0]);
  } catch {
    // A page without an address of its own, as in a frame's `srcdoc`, may not change it.
  }
  return fragment ? [{ fragment }] : [];
}

/** @param {PopStateEvent} event */
function followMove({ state }) {
  let steps = isMoving ? 0 : entry.depth - (state?.depth ?? entry.depth);
  if (steps > 0 && textDialog.open) {
    textDialog.close();
    steps -= 1;
  }
  isMoving = false;
  // An entry without a state is a new one, which a link to a fragment has added.
  entry = state ?? { depth: isFramed ? 0 : entry.depth + 1, bookmark: null };
  tellGame(state ? Array(Math.max(0, steps)).fill("back") : takeFragment());
}

export function watchHistory() {
  const { bookmark } = entry;
  // If that screen makes the game crash, the next start must not go there again.
  entry.bookmark = null;
  const fragment = takeFragment();
  tellGame(bookmark ? [{ return_to: bookmark }, ...fragment] : fragment);
  addEventListener("popstate", followMove);
}
