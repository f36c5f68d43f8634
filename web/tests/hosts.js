// The built page and site, and static hosts for them on this machine.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const target = fileURLToPath(new URL("../../target/", import.meta.url));
const site = join(target, "dist/site");
assert(existsSync(site), "these tests need the page: run packaging/build web");
export const pageFile = join(target, "dist", readdirSync(join(target, "dist")).find((name) => name.endsWith(".html")));

const TYPES = { ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };

/** The site's files by their paths, in a folder of a host. */
export function siteFiles(folder) {
  const files = Object.fromEntries(readdirSync(site).map((name) => [folder + name, readFileSync(join(site, name))]));
  return { ...files, [folder]: files[`${folder}index.html`] };
}

/** A page that is taller than the window, with the game in a frame. */
export function framing(address, attributes = "") {
  return `<!doctype html><body style="margin: 0; height: 3000px"><iframe src="${address}" ${attributes} style="border: 0; width: 800px; height: 600px"></iframe>`;
}

/** Serves `files`, which a test may change. A file may also be a function that answers by itself. */
export async function serve(files) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const { pathname } = new URL(request.url, "http://localhost");
    const file = files[pathname];
    if (typeof file === "function") return file(response);
    const headers = { "content-type": TYPES[extname(pathname)] ?? "text/html", "cache-control": "max-age=600" };
    response.writeHead(file ? 200 : 404, headers).end(file);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  return { files, requests, port, origin: `http://127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
