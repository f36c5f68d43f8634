// Text that leaves the game, or comes to it.

import { send } from "./game.js";

/**
 * Without HTTPS there is no clipboard, so the text is shown to be copied by hand.
 * @param {string} text
 * @param {string} promptText
 */
export async function copy(text, promptText) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    send("not_copied");
    prompt(promptText, text);
  }
}

/** @param {string} promptText */
export async function paste(promptText) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = prompt(promptText);
  }
  if (text !== null) send({ paste: text });
}
