// Keeps the browser's focus in step with the game's, and shares Tab between the two.
//
// Tab is the game's key for the menu. It becomes the browser's once the player is *browsing*: has
// moved among the mirror's buttons, by Shift+Tab, by Tab on the title screen or with a screen reader.
// On the board it always leads to the menu.

/** @import { Mirror } from "./reply.js" */
import { textDialog } from "./clipboard.js";
import { element } from "./dom.js";
import { send } from "./game.js";
import { boardGrid, mirrorRoot, mirroredButton } from "./mirror.js";
import { nameField } from "./name-field.js";
import { placeOf } from "./picture.js";

/** @type {Mirror | undefined} */
let mirrored;
/** @type {Element | undefined} The element that last had the focus, or was about to be given it. */
let lastFocused;
/** @type {{ id?: string, heading: string } | undefined} The button of a board's screen that has opened a dialog. */
let opener;
let isBrowsing = false;
/** The key that has pressed a button. Its repeats must not reach whatever has the focus next. */
let pressingKey = "";

/** @param {boolean} value */
function setBrowsing(value) {
  isBrowsing = value;
  mirrorRoot.classList.toggle("browsing", value);
}

/** @param {Mirror | undefined} mirror */
function gameFocus(mirror) {
  return mirror?.focus == null ? undefined : mirror.buttons[mirror.focus].id;
}

/** @param {HTMLElement} target */
function moveFocus(target) {
  lastFocused = target;
  target.focus({ preventScroll: true });
}

/** Gives the focus to what the game's keys act on. */
export function focusGame() {
  if (!textDialog.open) moveFocus(nameField.hidden ? (mirroredButton(gameFocus(mirrored)) ?? boardGrid) : nameField);
}

/**
 * Call this once the mirror is shown.
 * @param {Mirror} mirror
 * @param {boolean} hadFocus Whether the page had the focus before. It must not take it from a page around it.
 */
export function followGameFocus(mirror, hadFocus) {
  const before = mirrored;
  mirrored = mirror;
  if (before?.board && mirror.is_dialog) {
    opener = { id: lastFocused instanceof HTMLElement ? lastFocused.dataset.id : undefined, heading: before.heading };
  }
  if (!hadFocus) return;
  const isBackOnBoard = before?.is_dialog && mirror.board && mirror.heading === opener?.heading;
  const returnTo = isBackOnBoard ? mirroredButton(opener?.id) : undefined;
  const hasMovedOn = mirror.layer !== before?.layer || mirror.heading !== before.heading || gameFocus(mirror) !== gameFocus(before);
  // Beside a field for a name, a button keeps the focus only if the player has brought it there.
  const isAlreadyThere = mirror.layer === before?.layer && document.activeElement === mirroredButton(gameFocus(mirror));
  if (returnTo) moveFocus(returnTo);
  else if ((hasMovedOn && !isAlreadyThere) || !mirrorRoot.contains(document.activeElement)) focusGame();
}

/** @param {Element} target */
function centreOf(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return placeOf({ clientX: left + width / 2, clientY: top + height / 2 });
}

/**
 * Tab goes round in a dialog. Esc closes that, and from any other screen Tab can leave the page.
 * @param {KeyboardEvent} event
 */
function keepFocusInDialog(event) {
  const stops = [...mirrorRoot.querySelectorAll("input:not([hidden]), button[tabindex='0']")];
  const [from, to] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  const side = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const hasStopAhead = event.target instanceof Node && event.target.compareDocumentPosition(from ?? mirrorRoot) & side;
  if (hasStopAhead || !(to instanceof HTMLElement)) return;
  event.preventDefault();
  setBrowsing(true);
  to.focus({ preventScroll: true });
}

/**
 * Returns whether a key is for the mirror, and so not for the game.
 * @param {KeyboardEvent} event
 */
export function takeKeyForMirror(event) {
  const { key, target } = event;
  if (key === "Tab") {
    const isForMirror = event.shiftKey || target === nameField || (isBrowsing && target !== boardGrid);
    if (isForMirror && mirrored?.is_dialog) keepFocusInDialog(event);
    return isForMirror;
  }
  const isOnButton = isBrowsing && target instanceof HTMLButtonElement;
  if (event.repeat ? key === pressingKey : isOnButton && ["Enter", " "].includes(key)) {
    event.preventDefault();
    pressingKey = key;
    if (!event.repeat && target instanceof HTMLElement) target.click();
    return true;
  }
  pressingKey = "";
  // An arrow or a letter acts on the board, so Space must then act there too.
  if (mirrored?.board && (key?.startsWith("Arrow") || key?.length === 1)) moveFocus(boardGrid);
  return false;
}

export function watchFocus() {
  mirrorRoot.addEventListener("focusin", ({ target }) => {
    if (target === lastFocused || target === nameField || !(target instanceof Element)) return;
    lastFocused = target;
    setBrowsing(true);
    if (target instanceof HTMLButtonElement) send({ focus: centreOf(target) });
  });
  // A pointer goes through the mirror to the picture, so only a screen reader or a key clicks here.
  mirrorRoot.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || !target.matches("button, [role=gridcell]")) return;
    setBrowsing(true);
    send({ press: centreOf(target) });
  });
  element("#stage", HTMLElement).addEventListener("pointerdown", () => {
    setBrowsing(false);
    focusGame();
  });
  // A frame gets no keys until it has the focus, and they would scroll the page around it.
  focusGame();
}
