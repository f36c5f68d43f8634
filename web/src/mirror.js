// Mirrors the screen in HTML that lies unseen over the picture, for screen readers.
// Elements are changed in place, since a reader loses its place in one that is replaced.

/** @import { Area, Board, Mirror, MirroredButton } from "./reply.js" */
import { element } from "./dom.js";

export const mirrorRoot = element("#mirror", HTMLElement);
export const boardGrid = element("#board", HTMLElement);
const buttonGroup = element("#buttons", HTMLElement);
const liveRegion = element("#live", HTMLElement);

let lastSaid = "";

/** @param {Mirror} mirror */
export function showMirror(mirror) {
  // The dialog is not marked as modal. Nothing else is there to hide but the live region.
  setAttribute(mirrorRoot, "role", mirror.is_dialog ? "dialog" : null);
  setAttribute(mirrorRoot, "aria-labelledby", mirror.is_dialog ? "heading" : null);
  setText(element("#heading", HTMLElement), mirror.heading);
  setTexts(element("#status", HTMLElement), "li", mirror.status);
  setTexts(element("#texts", HTMLElement), "p", mirror.texts);
  showButtons(mirror.buttons, mirror.size);
  showBoard(mirror.board, mirror.size);
}

/**
 * @param {string[]} sentences
 * @param {boolean} isNew Whether the earlier ones are out of date.
 */
export function say(sentences, isNew) {
  if (isNew) liveRegion.replaceChildren();
  for (const sentence of sentences) {
    // Orca passes over words that are the same as the last, as at a second bump into one wall.
    lastSaid = sentence === lastSaid ? `${sentence}\u00A0` : sentence;
    liveRegion.append(Object.assign(document.createElement("p"), { textContent: lastSaid }));
  }
}

/** @param {string | undefined} id */
export function mirroredButton(id) {
  return [...buttonGroup.querySelectorAll("button")].find((button) => button.dataset.id === id);
}

/**
 * @param {MirroredButton[]} buttons
 * @param {[number, number]} size
 */
function showButtons(buttons, size) {
  const existing = new Map([...buttonGroup.querySelectorAll("button")].map((button) => [button.dataset.id, button]));
  const wanted = new Set(buttons.map(({ id }) => id));
  for (const [id, button] of existing) if (!wanted.has(id ?? "")) button.remove();
  buttons.forEach(({ id, name, area, shortcut, is_enabled, is_on, is_hotspot }, index) => {
    const button = existing.get(id) ?? document.createElement("button");
    if (buttonGroup.children[index] !== button) buttonGroup.insertBefore(button, buttonGroup.children[index] ?? null);
    setAttribute(button, "data-id", id);
    setText(button, name);
    // A button that is really disabled would drop the focus, as Undo does at the first move.
    setAttribute(button, "aria-disabled", is_enabled ? null : "true");
    setAttribute(button, "aria-pressed", is_on === null ? null : String(is_on));
    setAttribute(button, "aria-keyshortcuts", shortcut);
    // Safari's Tab passes over a button that has no index of its own.
    setAttribute(button, "tabindex", is_hotspot || !is_enabled ? "-1" : "0");
    placeOver(button, area, size);
  });
}

/**
 * @param {Board | null} board
 * @param {[number, number]} size
 */
function showBoard(board, size) {
  boardGrid.hidden = !board;
  setTexts(element("#notes", HTMLElement), "p", board?.notes ?? []);
  if (!board) return;
  setAttribute(boardGrid, "aria-label", board.label);
  setText(element("#board-help", HTMLElement), board.help);
  placeOver(boardGrid, board.area, size);
  withChildren(boardGrid, "div", board.rows.length).forEach((row, rowIndex) => {
    setAttribute(row, "role", "row");
    withChildren(row, "div", board.rows[rowIndex].length).forEach((cell, column) => {
      setAttribute(cell, "role", "gridcell");
      setAttribute(cell, "aria-current", rowIndex === board.here[0] && column === board.here[1] ? "location" : null);
      setText(cell, board.rows[rowIndex][column]);
    });
  });
}

/**
 * @param {HTMLElement} target
 * @param {Area} area
 * @param {[number, number]} size
 */
function placeOver(target, area, size) {
  const [left, top, width, height] = area.map((length, index) => `${(100 * length) / size[index % 2]}%`);
  Object.assign(target.style, { left, top, width, height });
}

/**
 * Adds or removes children until there are so many, and returns them.
 * @param {Element} parent
 * @param {string} tag
 * @param {number} count
 */
function withChildren(parent, tag, count) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(document.createElement(tag));
  return [...parent.children];
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {string[]} texts
 */
function setTexts(parent, tag, texts) {
  parent.hidden = texts.length === 0;
  withChildren(parent, tag, texts.length).forEach((child, index) => setText(child, texts[index]));
}

/**
 * @param {Element} target
 * @param {string} text
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | null} value
 */
function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}
