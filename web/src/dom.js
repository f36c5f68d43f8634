// What the other modules need to know of the document.

/** Whether the page is shown in a frame of another page. */
export const isFramed = window.top !== window;

/**
 * Finds an element that `page.html` is known to have.
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function element(selector, type) {
  const found = document.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}
