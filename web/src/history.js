// The browser's Back, and the fragment of the address.

import { send } from "./game.js";

let hasHistoryEntry = false;

/**
 * Back stays on the page only if the history has an entry of the page's own to go back from.
 * @param {boolean} isWanted
 */
export function catchBack(isWanted) {
  if (isWanted === hasHistoryEntry) return;
  hasHistoryEntry = isWanted;
  if (isWanted) history.pushState(null, "");
  else history.back();
}

function goBack() {
  // A new fragment in the address is also reported as a move through the history.
  const isBack = hasHistoryEntry && !location.hash;
  hasHistoryEntry = false;
  if (isBack) send("back");
}

/** The fragment leaves the address once it is read, so that reloading does not deal again. */
function openFragment() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  send({ fragment });
}

export function watchHistory() {
  openFragment();
  addEventListener("popstate", goBack);
  addEventListener("hashchange", openFragment);
}
