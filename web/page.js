// Carries the browser's events to the game, and does what it replies.
// `src/host/page/message.rs` defines both.

/**
 * @typedef {{ at: number, length: number }} Span A place in the game's memory.
 * @typedef {object} Reply
 * @property {boolean} is_used
 * @property {number | null} wake_in
 * @property {{ pixels: Span, width: number, height: number, top: number } | null} frame
 * @property {{ samples: Span, rate: number } | null} sound
 * @property {Record<string, string | null> | null} store
 * @property {[string, string] | null} download
 * @property {string | null} copy
 * @property {boolean} paste
 * @property {boolean} choose_file
 * @property {boolean} read_file
 * @property {boolean | null} full_screen
 * @property {string | null} typing
 * @property {boolean} takes_back
 * @property {{ lang: string, title: string, copy_prompt: string, paste_prompt: string }} texts
 * @property {string[]} trace
 * @typedef {object} Game
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve
 * @property {(messageLength: number) => number} handle
 * @property {() => number} reply_length
 */

const PREFIX = "maze-and-canal/";
const FILE_HEAD = 1024;
const AUDIO_RESTS_AFTER = 3000;
const OTHER_TAB_SETTLES = 1000;

const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const nameField = /** @type {HTMLInputElement} */ (element("#name"));
const fileField = /** @type {HTMLInputElement} */ (element("#file"));
const framebuffer = document.createElement("canvas");
const game = await load();

/** @type {AudioContext | undefined} */
let audio;
let wakeTimer = 0;
let audioTimer = 0;
let storageTimer = 0;
let isStorageStale = true;
let hasHistoryEntry = false;

async function load() {
  const packed = Uint8Array.from(atob(element("#game").textContent ?? ""), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer());
  return /** @type {Game} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * @param {object | string} event
 * @param {Uint8Array} bytes The contents of a file, for the events that carry one.
 * @returns {Reply}
 */
function send(event, bytes = new Uint8Array()) {
  const date = new Date();
  const today = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  const stored = isStorageStale ? readStorage() : null;
  isStorageStale = false;
  // Half of a surrogate pair is not valid in a Rust string, and would fail the whole message.
  const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
  const message = new TextEncoder().encode(JSON.stringify({ now: Math.round(performance.now()), today, stored, event }, wellFormed));
  // The memory may grow at any call, so each view of it is made anew.
  const at = game.reserve(message.length + bytes.length) >>> 0;
  new Uint8Array(game.memory.buffer, at).set(message);
  new Uint8Array(game.memory.buffer, at + message.length).set(bytes);
  const replyAt = game.handle(message.length) >>> 0;
  const reply = JSON.parse(new TextDecoder().decode(new Uint8Array(game.memory.buffer, replyAt, game.reply_length())));
  applyReply(reply);
  return reply;
}

/** @param {Reply} reply */
function applyReply(reply) {
  clearTimeout(wakeTimer);
  // A hidden page does no work, not even solving. Becoming visible sends a message, which wakes it.
  if (reply.wake_in !== null && !document.hidden) wakeTimer = setTimeout(send, reply.wake_in, "tick");
  if (reply.frame) draw(reply.frame);
  if (reply.sound) play(reply.sound);
  if (document.title !== reply.texts.title) {
    document.title = reply.texts.title;
    document.documentElement.lang = reply.texts.lang;
  }
  reply.trace.forEach((line) => console.log(line));
  offerKeyboard(reply.typing);
  catchBack(reply.takes_back);
  if (reply.copy) copy(reply.copy, reply.texts.copy_prompt);
  if (reply.paste) paste(reply.texts.paste_prompt);
  if (reply.download) download(...reply.download);
  if (reply.choose_file) fileField.click();
  if (reply.full_screen !== null) setFullScreen(reply.full_screen);
  if (reply.store) send({ stored: writeStorage(reply.store) });
}

/** @param {NonNullable<Reply["frame"]>} frame */
function draw({ pixels, width, height, top }) {
  if (framebuffer.width !== width || framebuffer.height !== height) Object.assign(framebuffer, { width, height });
  const rows = new Uint8ClampedArray(game.memory.buffer, pixels.at, pixels.length);
  framebuffer.getContext("2d")?.putImageData(new ImageData(rows, width), 0, top);
  present();
}

/** Enlarges the picture a whole number of times, so that the browser has to blend only at the pixels' edges. */
function present() {
  const { width, height } = framebuffer;
  const fitting = Math.min(innerWidth / width, innerHeight / height) * devicePixelRatio;
  // The game sizes its picture for whole device pixels where it can, and that leaves a sliver over.
  const scale = (fitting >= 1 && fitting % 1 < 0.02 ? Math.floor(fitting) : fitting) / devicePixelRatio;
  const times = Math.max(1, Math.min(4, Math.ceil(scale * devicePixelRatio)));
  if (canvas.width !== width * times || canvas.height !== height * times) {
    Object.assign(canvas, { width: width * times, height: height * times });
  }
  Object.assign(canvas.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  context.imageSmoothingEnabled = false;
  context.drawImage(framebuffer, 0, 0, canvas.width, canvas.height);
}

/** @param {NonNullable<Reply["sound"]>} sound */
function play({ samples, rate }) {
  const context = (audio ??= new AudioContext());
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(new Float32Array(game.memory.buffer, samples.at, samples.length).slice(), 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  context.resume();
  clearTimeout(audioTimer);
  audioTimer = setTimeout(() => context.suspend(), 1000 * buffer.duration + AUDIO_RESTS_AFTER);
}

/** Returns all parts of the save by name, or `null` if the browser gives no storage. */
function readStorage() {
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
function writeStorage(parts) {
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

/**
 * Without HTTPS there is no clipboard, so the text is shown to be copied by hand.
 * @param {string} text
 * @param {string} promptText
 */
async function copy(text, promptText) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    send("not_copied");
    prompt(promptText, text);
  }
}

/** @param {string} promptText */
async function paste(promptText) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(promptText);
  }
  if (text !== null) send({ paste: text });
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {boolean} isOn */
async function setFullScreen(isOn) {
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    send({ full_screen: document.fullscreenElement instanceof Element });
  }
}

/** @param {string | null} text */
function offerKeyboard(text) {
  if (nameField.hidden === (text === null)) return;
  nameField.hidden = text === null;
  nameField.value = text ?? "";
  if (text === null) return nameField.blur();
  nameField.focus();
  nameField.select();
}

/** Sends the name that is being typed. What the game has no room for is removed before the caret. */
function sendName(isComposing = false) {
  const { value, selectionEnd } = nameField;
  const kept = send({ typed: value }).typing ?? value;
  const excess = [...value].length - [...kept].length;
  if (excess > 0 && !isComposing) {
    const caret = selectionEnd ?? value.length;
    const before = [...value.slice(0, caret)].slice(0, -excess).join("");
    nameField.setRangeText("", before.length, caret, "end");
    send({ typed: nameField.value });
  }
  sendSelection();
}

/** The game counts characters, where the field counts UTF-16 units. */
function sendSelection() {
  if (nameField.hidden) return;
  const { value, selectionStart, selectionEnd } = nameField;
  send({ selected: [selectionStart, selectionEnd].map((index) => [...value.slice(0, index ?? 0)].length) });
}

/**
 * Back stays on the page only if the history has an entry of the page's own to go back from.
 * @param {boolean} isWanted
 */
function catchBack(isWanted) {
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

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const bytesOf = async (/** @type {Blob} */ blob) => new Uint8Array(await blob.arrayBuffer());
  try {
    // The game sees the size and the first bytes first, so that it can refuse a huge file unread.
    const head = await bytesOf(file.slice(0, FILE_HEAD));
    if (send({ file_offered: file.size }, head).read_file) send({ file: file.name }, await bytesOf(file));
  } catch {
    send({ file: null });
  }
}

/** The fragment leaves the address once it is read, so that reloading does not deal again. */
function openFragment() {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  send({ fragment });
}

/** @param {MouseEvent} event */
function placeOf({ clientX, clientY }) {
  const { left, top, width } = canvas.getBoundingClientRect();
  return [clientX - left, clientY - top].map((offset) => Math.floor((offset * framebuffer.width) / width) || 0);
}

function resize() {
  send({ resize: [innerWidth, innerHeight, devicePixelRatio] });
  present();
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, code, shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: logo, repeat: is_repeat } = event;
  const isTyping = event.target === nameField && (event.isComposing || !["Enter", "Escape"].includes(key));
  if (!isTyping && send({ key_down: { key, code, shift, ctrl, alt, logo, is_repeat } }).is_used) event.preventDefault();
}

function listen() {
  addEventListener("keydown", pressKey);
  addEventListener("keyup", ({ code }) => send({ key_up: code }));
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    addEventListener(`pointer${phase}`, (event) => {
      const finger = event.pointerType === "mouse" ? null : event.pointerId;
      send({ pointer: { phase, finger, button: event.button, at: placeOf(event) } });
      if (phase === "up" && !nameField.hidden) nameField.focus();
    });
  }
  const active = { passive: false };
  addEventListener("wheel", (event) => send({ wheel: [-event.deltaY, placeOf(event)] }), active);
  // Safari zooms at a double tap or a pinch whatever the style says, and a press would take the focus.
  for (const type of ["contextmenu", "dragover", "drop", "mousedown", "touchmove", "touchend", "gesturestart"]) {
    addEventListener(type, (event) => event.preventDefault(), active);
  }
  addEventListener("mousedown", () => focus());
  addEventListener("drop", (event) => open(event.dataTransfer?.files[0]));
  addEventListener("paste", (event) => {
    if (event.target !== nameField) send({ paste: event.clipboardData?.getData("text") ?? "" });
  });
  nameField.addEventListener("input", (event) => sendName(event instanceof InputEvent && event.isComposing));
  nameField.addEventListener("compositionend", () => sendName());
  document.addEventListener("selectionchange", sendSelection);
  addEventListener("popstate", goBack);
  fileField.addEventListener("change", () => open(fileField.files?.[0]).then(() => (fileField.value = "")));
  addEventListener("hashchange", openFragment);
  addEventListener("resize", resize);
  addEventListener("fullscreenchange", () => send({ full_screen: document.fullscreenElement !== null }));
  addEventListener("storage", () => {
    isStorageStale = true;
    clearTimeout(storageTimer);
    storageTimer = setTimeout(send, OTHER_TAB_SETTLES, "tick");
  });
  for (const type of ["focus", "blur", "visibilitychange", "pagehide", "pageshow"]) {
    addEventListener(type, (event) => {
      // A page that was put to sleep has missed what other tabs have stored.
      isStorageStale ||= event instanceof PageTransitionEvent && event.persisted;
      send({ watched: type !== "pagehide" && !document.hidden && document.hasFocus() });
    });
  }
}

send({
  start: {
    entropy: crypto.getRandomValues(new BigUint64Array(1))[0].toString(),
    languages: navigator.languages,
    is_touch: matchMedia("(pointer: coarse)").matches,
    address: location.href,
  },
});
resize();
openFragment();
listen();
element("#trouble").remove();
