// The page as an app: Back and Reload, sharing, lasting progress, and what goes wrong in browsers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { PHONE, codeOf, inEachBrowser, pause, until } from "./browser.js";
import { pageFile } from "./hosts.js";

const FIRST_LEVEL = codeOf("harvest", "--level", "1");
const MAZE = codeOf("maze", "--seed", "1");
const where = ({ game, dialog }) => [game, dialog];
const troubleOn = (page) => page.$eval("#trouble", (trouble) => (trouble.hidden ? "" : trouble.innerText));

inEachBrowser({}, (stage) => {
  it("goes back through the dialogs and the title screen, and only then leaves", async () => {
    const tab = await stage.open();
    const elsewhere = `${(await stage.serve({ "/": "Another site" })).origin}/`;
    await tab.page.goto(elsewhere);
    await tab.after(async () => tab.page.goto(`${await stage.address()}?trace`));
    await tab.keys("3 o h");
    for (const expected of [["harvest", "settings"], ["harvest", null], ["title", null]]) {
      assert.deepEqual(where(await tab.back()), expected);
    }
    await tab.keys("1 o esc tab");
    await pause(300);
    await tab.page.goBack();
    assert.equal(tab.page.url(), elsewhere);
  });

  it("comes back to the same screen after a reload, from which Back still leads to the title screen", async () => {
    const tab = await stage.open(FIRST_LEVEL);
    await tab.keys("right p");
    const { dialog } = tab.state;
    const reloaded = await tab.reload();
    assert.deepEqual([reloaded.dialog, reloaded.steps], [dialog, 1]);
    assert.deepEqual(where(await tab.back()), ["harvest", null]);
    assert.deepEqual(where(await tab.back()), ["title", null]);
    assert.deepEqual(where(await tab.reload()), ["title", null]);
  });

  it("ignores a fragment that is no code, at the start and later", async () => {
    const tab = await stage.open("_=_");
    assert.deepEqual(where(tab.state), ["title", null]);
    await tab.keys("3");
    await tab.after(() => tab.page.evaluate(() => (location.hash = "top")));
    await pause(300);
    assert.deepEqual(where(tab.state), ["harvest", null]);
    assert.deepEqual(where(await tab.back()), ["title", null]);
  });

  it("shares through the sheet, says nothing if that is closed, and copies if it fails", async () => {
    const prepare = () => {
      window.shared = [];
      navigator.share = async ({ text }) => {
        window.shared.push(text);
        if (window.refusal) throw new DOMException("", window.refusal);
      };
    };
    const tab = await stage.open(FIRST_LEVEL, { prepare });
    for (const refusal of [null, "AbortError"]) {
      await tab.page.evaluate((refusal) => (window.refusal = refusal), refusal);
      await tab.click("Share");
    }
    assert(tab.states.every((state) => !state.message));
    const link = `Harvest · Level 1 · ${await stage.address()}#${FIRST_LEVEL}`;
    assert.deepEqual(await tab.page.evaluate(() => window.shared), [link, link]);
    await tab.page.evaluate(() => (window.refusal = "NotAllowedError"));
    await tab.click("Share");
    await until("it has copied", () => /^Copied a link/.test(tab.state.message));
  });

  for (const isGranted of [true, false]) {
    it(`asks for lasting storage after a win, and advises ${isGranted ? "nothing if that is granted" : "once if it is refused"}`, async () => {
      const prepare = `window.asked = 0; navigator.storage.persist = async () => (window.asked += 1) && ${isGranted}`;
      const tab = await stage.open(FIRST_LEVEL, { prepare });
      const advice = () => tab.states.filter((state) => /may clear your progress/.test(state.message)).length;
      assert.equal(await tab.page.evaluate(() => window.asked), 0);
      await tab.win();
      assert.deepEqual([await tab.page.evaluate(() => window.asked), advice()], [1, 0]);
      await tab.keys("tab 3 tab");
      await tab.reload();
      assert.equal(advice(), isGranted ? 0 : 1);
    });
  }

  it("draws the whole picture again when the browser has dropped it", async () => {
    const prepare = () => {
      const getContext = HTMLCanvasElement.prototype.getContext;
      window.canvases = new Set();
      HTMLCanvasElement.prototype.getContext = function (...values) {
        window.canvases.add(this);
        return getContext.apply(this, values);
      };
    };
    const tab = await stage.open("", { prepare });
    await tab.keys("r");
    const before = await tab.picture();
    await tab.page.evaluate(() => window.canvases.forEach((canvas) => canvas.getContext("2d").reset()));
    assert.notEqual(await tab.picture(), before);
    await tab.page.evaluate(() => window.canvases.forEach((canvas) => canvas.dispatchEvent(new Event("contextrestored"))));
    assert.equal(await tab.picture(), before);
  });

  it("keeps a touchpad's pinch from the browser, and plays on after events that lack their fields", async () => {
    const tab = await stage.open(MAZE);
    const isLeftToTheBrowser = await tab.page.evaluate(() => {
      for (const type of ["keydown", "keyup", "pointerdown", "pointerup", "wheel", "paste", "drop"]) dispatchEvent(new Event(type));
      return dispatchEvent(new WheelEvent("wheel", { deltaY: 3, ctrlKey: true, cancelable: true }));
    });
    assert(!isLeftToTheBrowser);
    assert.equal((await tab.keys("down")).steps, 1);
  });

  it("says what has happened after a crash, and starts again with the progress", async () => {
    const tab = await stage.open(MAZE);
    await tab.keys("down");
    await pause(400);
    // A message that is no JSON makes the game panic.
    await tab.page.evaluate(() => (TextEncoder.prototype.encode = () => new Uint8Array([33])));
    await tab.page.keyboard.press("ArrowUp");
    assert.match(await troubleOn(tab.page), /has stopped.*progress is kept.*panicked at.*expected value/s);
    await tab.after(() => tab.page.click("#reload"));
    await until("the round is back", () => tab.state.steps === 1);
  });

  it("says that a browser is too old, if it lacks a feature or cannot parse the script", async () => {
    const html = readFileSync(pageFile, "utf8");
    const { origin } = await stage.serve({
      "/lacking": html.replace("<body>", "<body><script>delete window.DecompressionStream</script>"),
      "/unparsed": html.replace('<script type="module">', '<script type="module">a ?! b'),
    });
    for (const path of ["/lacking", "/unparsed"]) {
      const page = await stage.browser.newPage();
      await page.goto(origin + path);
      await until("it says so", async () => /^This browser cannot run the game/.test(await troubleOn(page)));
      await page.close();
    }
  });
});

inEachBrowser({ isPhone: true }, (stage) => {
  it("unlocks sound when a swipe ends, and drops the sounds that were blocked", async () => {
    // This context, like a phone's, starts only while a finger is being lifted.
    const prepare = () => {
      let [state, isLifting, waiting] = ["suspended", false, []];
      window.started = 0;
      for (const type of ["pointerdown", "pointerup"]) addEventListener(type, () => (isLifting = type === "pointerup"), true);
      Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
      AudioContext.prototype.resume = () => new Promise((resolve) => {
        waiting.push(resolve);
        if (!isLifting) return;
        state = "running";
        waiting.forEach((waiter) => waiter());
      });
      AudioBufferSourceNode.prototype.start = () => (window.started += 1);
    };
    const tab = await stage.open(MAZE, { prepare });
    const finger = await tab.page.touchscreen.touchStart(200, 300);
    for (const y of [320, 340, 360]) await finger.move(200, y);
    await until("it has walked on", () => tab.state.steps > 1);
    await pause(1500);
    await finger.end();
    await pause(100);
    assert.equal(await tab.page.evaluate(() => window.started), 0);
    await tab.stroke([[200, 400], [200, 360]]);
    assert.equal(await tab.page.evaluate(() => window.started), 1);
  });

  it("stays upright while a keyboard shrinks the view", async () => {
    const tab = await stage.open();
    for (const label of ["More", "Editor", "New Harvest", "Name"]) await tab.tap(label);
    const { size } = tab.state;
    await tab.page.setViewport({ ...tab.page.viewport(), height: 380 });
    await pause(800);
    assert.deepEqual((await tab.tap("Cancel")).size, size);
    await until("it follows a view that stays small", () => tab.state.size[0] > tab.state.size[1]);
  });

  it("follows a turn while the window still reports its old size", async () => {
    const prepare = `Object.defineProperties(window, { innerWidth: { value: ${PHONE.width} }, innerHeight: { value: ${PHONE.height} } })`;
    const tab = await stage.open(MAZE, { prepare });
    await tab.page.setViewport({ ...tab.page.viewport(), width: PHONE.height, height: PHONE.width });
    await until("it lies on its side", async () => (await tab.canvas()).width > 840);
  });

  it("hides Full screen where the browser has none", async () => {
    const tab = await stage.open("", { prepare: () => Object.defineProperty(document, "fullscreenEnabled", { value: undefined }) });
    await tab.tap("More");
    const labels = (await tab.tap("Settings")).buttons.map(([label]) => label);
    assert(labels.includes("Volume") && !labels.includes("Full screen"));
  });

  // Only Chromium can be given a notch.
  if (stage.name === "chrome") {
    it("keeps clear of the notch and the home bar", async () => {
      const tab = await stage.open(MAZE);
      const devtools = await tab.page.createCDPSession();
      await tab.after(() => devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } }));
      const { top, bottom } = await tab.canvas();
      assert(top >= 47 && bottom <= PHONE.height - 34 && bottom - top > 760, `${top} to ${bottom}`);
      assert.equal((await tab.tap("Menu")).game, "title");
    });
  }
});
