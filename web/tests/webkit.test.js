// The page in WebKit, the engine of Safari. Puppeteer cannot drive it, so this speaks WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { codeOf, desktop, pause, until, withoutLayout } from "./browser.js";
import { framing, pageFile, serve, siteFiles } from "./hosts.js";

const DRIVER = "/usr/bin/WebKitWebDriver";
const KEYS = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015", space: " ", enter: "\uE007", esc: "\uE00C" };
const FIRST_LEVEL = codeOf("harvest", "--level", "1");
/** WebDriver gives no access to the console, so the page keeps its state lines itself. */
const recording = (html) => String(html).replace("<body>", "<body><script>states = []; console.log = (line) => states.push(JSON.parse(line))</script>");

describe("webkit", () => {
  let [driver, session, host] = [];

  async function command(path, body, method = "POST") {
    const { value } = await (await fetch(session + path, { method, body: body && JSON.stringify(body) })).json();
    assert(!value?.error, `${path}: ${value?.error} ${value?.message}`);
    return value;
  }

  const evaluate = (script) => command("/execute/sync", { script: `return ${script}`, args: [] });
  const state = () => evaluate("window.states?.at(-1) ?? {}");
  const act = (source) => command("/actions", { actions: [source] });

  async function keys(names) {
    for (const value of names.split(" ").map((name) => KEYS[name] ?? name)) {
      const count = await evaluate("states.length");
      await act({ id: "keys", type: "key", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] });
      await until("a state is printed", async () => (await evaluate("states.length")) > count);
    }
    return state();
  }

  async function visit(url, code) {
    await command("/url", { url: "about:blank" });
    await command("/url", { url });
    if (code) await until("the level is open", async () => (await state()).code === code);
  }

  before(async () => {
    assert(existsSync(DRIVER), "these tests need WebKit: install webkit2gtk-driver and xvfb");
    host = await serve({ "/game.html": recording(readFileSync(pageFile)) });
    const unused = await serve({});
    unused.close();
    session = `http://127.0.0.1:${unused.port}`;
    // The driver leads a process group, so that its display and its browser end with it.
    driver = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", DRIVER, `--port=${unused.port}`], { detached: true, stdio: "ignore" });
    await until("the driver listens", () => fetch(`${session}/status`).catch(() => false));
    session += `/session/${(await command("/session", { capabilities: {} })).sessionId}`;
  });

  after(async () => {
    host?.close();
    await command("", undefined, "DELETE").finally(() => process.kill(-driver.pid));
  });

  for (const [flags, script] of [
    [["maze", "--level", "24"], "down right ? ? down z y left up r z l h esc"],
    [["canal", "--seed", "3"], "space right space s n down t space r space"],
    [["canal", "--date", "2026-12-25"], "space right s space down x up c z y ? space"],
    [["harvest", "--level", "30"], "down right ? ? down z y left up r z b"],
  ]) {
    it(`gives the desktop's states in ${flags.join(" ")}`, async () => {
      const code = codeOf(...flags);
      const own = await serve(host.files);
      await visit(`${own.origin}/game.html?trace#${code}`, code).finally(own.close);
      await keys(script);
      assert.deepEqual((await evaluate("states")).map(withoutLayout), desktop([`paste ${code}`, ...script.split(" ")]).map(withoutLayout));
    });
  }

  it("takes a click, keeps the screen over a reload, and goes back to the title screen", async () => {
    await visit(`${host.origin}/game.html?trace#${FIRST_LEVEL}`, FIRST_LEVEL);
    const { buttons, size } = await keys("right");
    const [, left, top, w, h] = buttons.find(([label]) => label === "Help");
    const box = await evaluate('document.querySelector("canvas").getBoundingClientRect().toJSON()');
    const [x, y] = [box.left + ((left + w / 2) * box.width) / size[0], box.top + ((top + h / 2) * box.height) / size[1]].map(Math.round);
    await act({ id: "mouse", type: "pointer", actions: [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }] });
    await until("the help is open", async () => (await state()).dialog === "help");
    await command("/refresh", {});
    await until("the help is back", async () => (await state()).dialog === "help");
    assert.equal((await state()).steps, 1);
    await evaluate("history.back()");
    await until("the help is closed", async () => (await state()).dialog === null);
    await evaluate("history.back()");
    await until("the title screen is shown", async () => (await state()).game === "title");
  });

  it("is played in a frame of another origin", async () => {
    // WebKit lets no frame of another origin take the focus by itself, so the page around it gives it.
    host.files["/around"] = framing(`${host.origin}/game.html?trace#${FIRST_LEVEL}`, 'onload="this.focus()"');
    await visit(`http://localhost:${host.port}/around`);
    await command("/frame", { id: 0 });
    await until("the level is open", async () => (await state()).code === FIRST_LEVEL);
    assert.equal((await keys("down right")).steps, desktop([`paste ${FIRST_LEVEL}`, "down", "right"]).at(-1).steps);
    await command("/frame", { id: null });
    assert.equal(await evaluate("scrollY"), 0);
  });

  it("starts offline from the site", async () => {
    const files = siteFiles("/games/");
    const site = await serve({ ...files, "/games/index.html": recording(files["/games/index.html"]) });
    const address = `${site.origin}/games/index.html?trace#${FIRST_LEVEL}`;
    try {
      await visit(address, FIRST_LEVEL);
      await evaluate("navigator.serviceWorker.ready.then(() => true)");
      await keys("right");
      await pause(400);
    } finally {
      site.close();
    }
    await visit(address, FIRST_LEVEL);
    assert.equal((await state()).steps, 1);
  });
});
