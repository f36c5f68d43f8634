// Files that the player opens, drops or downloads.

import { element } from "./dom.js";
import { send } from "./game.js";

const FILE_HEAD = 1024;
const fileField = element("#file", HTMLInputElement);

export function chooseFile() {
  fileField.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  const bytesOf = async (/** @type {Blob} */ blob) => new Uint8Array(await blob.arrayBuffer());
  try {
    // The game sees the size and the first bytes first, so that it can refuse a huge file unread.
    const head = await bytesOf(file.slice(0, FILE_HEAD));
    if (send({ file_offered: file.size }, head)?.read_file) send({ file: file.name }, await bytesOf(file));
  } catch {
    send({ file: null });
  }
}

export function watchFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  fileField.addEventListener("change", () => openFile(fileField.files?.[0]).then(() => (fileField.value = "")));
}
