// Text that leaves the game, or comes to it: by the share sheet, by the clipboard, or else by hand.

/** @import { Texts } from "./reply.js" */
import { element } from "./dom.js";
import { send } from "./game.js";

// A `prompt` would do, but it cuts a long text short, and a sandboxed frame may not open one.
export const textDialog = element("#by-hand", HTMLDialogElement);
const textArea = element("#by-hand textarea", HTMLTextAreaElement);
const confirmButton = element("#confirm", HTMLButtonElement);
const closeButton = element("#close", HTMLButtonElement);

/** @param {string} text */
export async function share(text) {
  try {
    await navigator.share({ text });
  } catch (error) {
    // These two mean that the player has closed the sheet, and that it is open already.
    const isSheetFine = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
    if (!isSheetFine) send("not_shared");
  }
}

/**
 * @param {string} text
 * @param {Texts} texts
 */
export async function copy(text, texts) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    send("not_copied");
    showText(text, [texts.copy_prompt, texts.copy, texts.close], () => {
      textArea.select();
      // This old command works in a frame and without HTTPS, where the clipboard's own methods do not.
      if (document.execCommand("copy")) textDialog.close();
    });
  }
}

/** @param {Texts} texts */
export async function paste(texts) {
  try {
    send({ paste: await navigator.clipboard.readText() });
  } catch {
    showText("", [texts.paste_prompt, texts.open, texts.close], () => {
      textDialog.close();
      send({ paste: textArea.value });
    });
  }
}

/**
 * @param {string} text
 * @param {[string, string, string]} labels Those of the text, and of the two buttons.
 * @param {() => void} onConfirm
 */
function showText(text, [prompt, confirm, close], onConfirm) {
  element("#prompt", HTMLElement).textContent = prompt;
  Object.assign(textArea, { value: text, readOnly: text !== "" });
  Object.assign(confirmButton, { textContent: confirm, onclick: onConfirm });
  Object.assign(closeButton, { textContent: close, onclick: () => textDialog.close() });
  if (!textDialog.open) textDialog.showModal();
  textArea.select();
}
