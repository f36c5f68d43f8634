// Keys, pointers and the wheel.

import { textDialog } from "./clipboard.js";
import { element } from "./dom.js";
import { takeKeyForMirror } from "./focus.js";
import { send } from "./game.js";
import { nameField } from "./name-field.js";
import { placeOf } from "./picture.js";
import { unlockSound } from "./sound.js";

const surface = element("#stage", HTMLElement);

/** @param {KeyboardEvent} event */
function pressKey(event) {
  // Autofill and some on-screen keyboards send key events that lack these fields.
  const { key = "", code = "", shiftKey: shift, ctrlKey: ctrl, altKey: alt, metaKey: logo, repeat: is_repeat } = event;
  if (textDialog.open || takeKeyForMirror(event)) return;
  if (event.target === nameField && (event.isComposing || !["Enter", "Escape"].includes(key))) return;
  if (send({ key_down: { key, code, shift, ctrl, alt, logo, is_repeat } })?.is_used) event.preventDefault();
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  const isUsed = !textDialog.open && send({ wheel: [-event.deltaY, placeOf(event)] })?.is_used;
  // A pinch on a touchpad comes as the wheel with Ctrl. Any other turn may scroll a page around the game.
  if (isUsed || event.ctrlKey) event.preventDefault();
}

export function watchInput() {
  addEventListener("keydown", pressKey);
  addEventListener("keyup", ({ code = "" }) => send({ key_up: code }));
  for (const phase of /** @type {const} */ (["down", "move", "up", "cancel"])) {
    addEventListener(`pointer${phase}`, (event) => {
      if (textDialog.open) return;
      const finger = event.pointerType === "mouse" ? null : event.pointerId;
      send({ pointer: { phase, finger, button: event.button, at: placeOf(event) } });
      if (phase === "up" && !nameField.hidden) nameField.focus();
    });
  }
  const active = { passive: false };
  addEventListener("wheel", turnWheel, active);
  // Safari zooms at a double tap or a pinch whatever the style says, and a press would take the focus.
  for (const type of ["contextmenu", "mousedown", "touchmove", "touchend", "gesturestart"]) {
    surface.addEventListener(type, (event) => event.preventDefault(), active);
  }
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, unlockSound);
  addEventListener("paste", (event) => {
    if (event.target !== nameField && !textDialog.open) send({ paste: event.clipboardData?.getData("text") ?? "" });
  });
}
