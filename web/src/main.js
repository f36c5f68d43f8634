// Starts the game, and does what it replies. No module here has any of the game's logic.

/** @import { Reply, Texts } from "./reply.js" */
import { copy, paste, share } from "./clipboard.js";
import { element, isFramed } from "./dom.js";
import { chooseFile, download, watchFiles } from "./files.js";
import { followGameFocus, watchFocus } from "./focus.js";
import { loadGame, send } from "./game.js";
import { followPlace, watchHistory } from "./history.js";
import { watchInput } from "./input.js";
import { say, showMirror } from "./mirror.js";
import { nameField, offerKeyboard, watchNameField } from "./name-field.js";
import { draw, setFullScreen, watchStage } from "./picture.js";
import { play } from "./sound.js";
import { markStorageChanged, noteAdvised, persistStorage, wasAdvised, writeStorage } from "./storage.js";

const OTHER_TAB_SETTLES = 1000;
const isSite = document.querySelector("link[rel=manifest]") !== null;

let wakeTimer = 0;
let storageTimer = 0;
let shownLang = "";

/** @param {Texts} texts */
function showLanguage({ lang, title, name }) {
  shownLang = lang;
  document.documentElement.lang = lang;
  document.title = title;
  nameField.setAttribute("aria-label", name);
}

/** @param {Reply} reply */
function applyReply(reply) {
  clearTimeout(wakeTimer);
  // A hidden page does no work, not even solving. Becoming visible sends a message, which wakes it.
  if (reply.wake_in !== null && !document.hidden) wakeTimer = setTimeout(send, reply.wake_in, "tick");
  if (reply.frame) draw(reply.frame);
  if (reply.sound) play(reply.sound);
  if (reply.texts.lang !== shownLang) showLanguage(reply.texts);
  reply.trace.forEach((line) => console.log(line));
  const hadFocus = document.hasFocus();
  if (reply.mirror) showMirror(reply.mirror);
  offerKeyboard(reply.typing);
  if (reply.mirror) followGameFocus(reply.mirror, hadFocus);
  say(reply.spoken, reply.is_new_speech);
  followPlace(reply.place);
  if (reply.copy) copy(reply.copy, reply.texts);
  if (reply.share) share(reply.share);
  if (reply.paste) paste(reply.texts);
  if (reply.download) download(...reply.download);
  if (reply.choose_file) chooseFile();
  if (reply.full_screen !== null) setFullScreen(reply.full_screen);
  if (reply.advised) noteAdvised();
  // What a frame has stored may go when the browser closes, whatever it promises.
  if (reply.persist) persistStorage().then((isGranted) => send({ persisted: isGranted && !isFramed }));
  if (reply.store) send({ stored: writeStorage(reply.store) });
}

function watchTab() {
  addEventListener("fullscreenchange", () => send({ full_screen: document.fullscreenElement !== null }));
  addEventListener("storage", () => {
    markStorageChanged();
    clearTimeout(storageTimer);
    storageTimer = setTimeout(send, OTHER_TAB_SETTLES, "tick");
  });
  for (const type of ["focus", "blur", "visibilitychange", "pagehide", "pageshow"]) {
    addEventListener(type, (event) => {
      // A page that was put to sleep has missed what other tabs have stored.
      if (event instanceof PageTransitionEvent && event.persisted) markStorageChanged();
      send({ watched: type !== "pagehide" && !document.hidden && document.hasFocus() });
    });
  }
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without HTTPS, and in some frames and private windows, the game runs only online.
  }
}

async function start() {
  await loadGame(applyReply);
  element("#trouble", HTMLElement).hidden = true;
  send({
    start: {
      entropy: crypto.getRandomValues(new BigUint64Array(1))[0].toString(),
      languages: navigator.languages,
      is_touch: matchMedia("(pointer: coarse)").matches,
      address: location.href,
      is_framed: isFramed,
      is_installable: isSite && !isFramed,
      is_installed: matchMedia("(display-mode: standalone)").matches,
      was_advised: wasAdvised(),
      can_share: "share" in navigator,
      can_fill_screen: Boolean(document.fullscreenEnabled),
    },
  });
  watchStage();
  watchHistory();
  watchInput();
  watchFocus();
  watchNameField();
  watchFiles();
  watchTab();
  if (isSite) keepForOffline();
}

start().catch((error) => {
  const isTooOld = !window.WebAssembly || !window.DecompressionStream || error instanceof WebAssembly.CompileError;
  showTrouble(isTooOld ? "too-old" : "stopped", String(error));
});
