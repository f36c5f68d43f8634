// Loads the game, and carries messages to it. `src/host/page/message.rs` defines them.

/** @import { Exports, Reply } from "./reply.js" */
import { element } from "./dom.js";
import { storageIfChanged } from "./storage.js";

/** @type {Exports} */
let game;
/** @type {(reply: Reply) => void} */
let onReply;
let hasStopped = false;

/** @param {(reply: Reply) => void} applyReply It is called with each of the game's replies. */
export async function loadGame(applyReply) {
  const base64 = element("#game", HTMLScriptElement).text;
  const packed = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer());
  game = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  onReply = applyReply;
}

/** The memory may grow at any call, so each view of it must be made anew. */
export function memory() {
  return game.memory.buffer;
}

/**
 * Sends an event to the game, and does what it replies. There is no reply once the game has stopped.
 * @param {object | string} event
 * @param {Uint8Array} bytes The contents of a file, for the events that carry one.
 * @returns {Reply | undefined}
 */
export function send(event, bytes = new Uint8Array()) {
  if (hasStopped) return;
  try {
    const reply = exchange(encode(event), bytes);
    onReply(reply);
    return reply;
  } catch (error) {
    // A panic leaves the game's memory in an unknown state, so nothing more may be saved from it.
    hasStopped = true;
    showTrouble("stopped", textAt(game.panic_message(), game.panic_message_length()) || String(error));
  }
}

/** @param {object | string} event */
function encode(event) {
  const date = new Date();
  const today = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  const message = { now: Math.round(performance.now()), today, stored: storageIfChanged(), event };
  // Half of a surrogate pair is not valid in a Rust string, and would fail the whole message.
  const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
  return new TextEncoder().encode(JSON.stringify(message, wellFormed));
}

/**
 * @param {Uint8Array} message
 * @param {Uint8Array} bytes
 * @returns {Reply}
 */
function exchange(message, bytes) {
  const at = game.reserve(message.length + bytes.length) >>> 0;
  new Uint8Array(memory(), at).set(message);
  new Uint8Array(memory(), at + message.length).set(bytes);
  return JSON.parse(textAt(game.handle(message.length), game.reply_length()));
}

/**
 * @param {number} at
 * @param {number} length
 */
function textAt(at, length) {
  return new TextDecoder().decode(new Uint8Array(memory(), at >>> 0, length));
}
