// The unseen field in which a level's name is typed. It brings up a phone's keyboard and input methods.

import { element } from "./dom.js";
import { send } from "./game.js";

export const nameField = element("#name", HTMLInputElement);

/** @param {string | null} text The name so far, or `null` while none is being typed. */
export function offerKeyboard(text) {
  // Letters that are typed while a button has the focus reach the game alone.
  if (text !== null && document.activeElement !== nameField) nameField.value = text;
  if (nameField.hidden === (text === null)) return;
  if (text === null) nameField.blur();
  nameField.hidden = text === null;
  nameField.value = text ?? "";
  if (text === null) return;
  nameField.focus();
  nameField.select();
}

/** Sends the name that is being typed. What the game has no room for is removed before the caret. */
function sendName(isComposing = false) {
  const { value, selectionEnd } = nameField;
  const kept = send({ typed: value })?.typing ?? value;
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

export function watchNameField() {
  nameField.addEventListener("input", (event) => sendName(event instanceof InputEvent && event.isComposing));
  nameField.addEventListener("compositionend", () => sendName());
  document.addEventListener("selectionchange", sendSelection);
}
