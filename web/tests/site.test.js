// The installable site, and the page in a frame of another site.

import assert from "node:assert/strict";
import { it } from "node:test";
import { codeOf, desktop, inEachBrowser, pause, until } from "./browser.js";
import { framing, siteFiles } from "./hosts.js";

const FOLDER = "/some/games/";
const FIRST_LEVEL = codeOf("harvest", "--level", "1");

inEachBrowser({}, (stage) => {
  async function visitSite(changes = {}) {
    const host = await stage.serve({ ...siteFiles(FOLDER), ...changes });
    const tab = await stage.open(FIRST_LEVEL, { address: host.origin + FOLDER });
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
    return { host, tab };
  }

  it("starts offline from a sub-path, with its progress, and asks its host for nothing else", async () => {
    const { host, tab } = await visitSite();
    await tab.keys("right");
    if (stage.name === "chrome") {
      const devtools = await tab.page.createCDPSession();
      assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    }
    assert.deepEqual(host.requests.filter((path) => !(path.replace("?trace", "") in host.files)), []);
    host.close();
    assert.equal((await tab.reload()).steps, 1);
    const fromTheHomeScreen = await stage.open("", { address: `${host.origin}${FOLDER}index.html` });
    assert.equal((await fromTheHomeScreen.keys("3")).steps, 1);
  });

  it("takes up a new release at the next start, and not before", async () => {
    const { host, tab } = await visitSite();
    const page = `${FOLDER}index.html`;
    host.files[page] += '<i id="new"></i>';
    host.files[`${FOLDER}service-worker.js`] += "// new";
    await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await pause(1000);
    assert.equal((await tab.keys("right")).steps, 1);
    assert.equal(await tab.page.$("#new"), null);
    host.files[page] += '<i id="newest"></i>';
    assert.equal((await tab.reload()).steps, 1);
    assert(await tab.page.$("#newest"));
  });

  it("starts from its copy when the host hangs, fails or breaks off, or redirects index.html", async () => {
    const page = `${FOLDER}index.html`;
    const { host, tab } = await visitSite({ [page]: (response) => response.writeHead(308, { location: FOLDER, "cache-control": "no-store" }).end() });
    const breakOff = (response) => response.writeHead(200, { "content-length": 999 }).write("<html>", () => response.destroy());
    for (const answer of [host.files[page], (response) => response.writeHead(503).end("Down"), breakOff, () => {}]) {
      host.files[page] = answer;
      assert.equal((await tab.reload()).code, FIRST_LEVEL);
    }
  });

  async function visitFrame(attributes) {
    const around = await stage.serve({ "/": framing(`${await stage.address()}?trace#${FIRST_LEVEL}`, attributes) });
    return stage.open("", { address: `http://localhost:${around.port}/`, query: "", isFramed: true });
  }

  it("takes the keys in a frame before any click, and sends the code and not the frame's address", async () => {
    const tab = await visitFrame();
    const entries = await tab.page.evaluate(() => history.length);
    await tab.keys("down down");
    await tab.win();
    assert.match((await tab.keys("ctrl+c")).copied ?? tab.states.at(-2).copied, new RegExp(` · ${FIRST_LEVEL}$`));
    assert.deepEqual(await tab.page.evaluate(() => [scrollY, history.length]), [0, entries]);
  });

  it("claims no file in a sandboxed frame, and gives the progress as text", async () => {
    const tab = await visitFrame('sandbox="allow-scripts"');
    await tab.frame.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await tab.win();
    await tab.keys("o");
    const exported = await tab.click("Export");
    assert.deepEqual([exported.dialog, exported.message], ["download", undefined]);
    await tab.click("Copy as text");
    await until("the text is shown", () => tab.frame.$("dialog[open]"));
    const text = await tab.frame.$eval("textarea", (area) => area.value);
    assert.deepEqual(Object.keys(desktop([`paste ${text}`, "r"]).at(-1).records.harvest_stars.levels), ["1"]);
  });
});
