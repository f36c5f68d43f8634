// The page with a keyboard and a mouse.

import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { codeOf, desktop, inEachBrowser, pause, until, withoutLayout } from "./browser.js";

const WALK = "down right shift+right ? ? down z y left up r z shift+down l ? l h esc";
const DIG = "space right s space down shift+right shift+down x up c z z y ? space backspace";
const ROUNDS = [
  [["maze", "--seed", "18446744073709551615"], `${WALK} space down`],
  [["maze", "--level", "24"], WALK],
  [["maze", "--mode", "expert", "--date", "2026-12-25"], WALK],
  [["maze", "--size", "61x81", "--seed", "7"], `${WALK} v - +`],
  [["canal", "--seed", "3"], "space right space s n down t space r space space"],
  [["canal", "--date", "2026-12-25"], DIG],
  [["canal", "--mode", "expert", "--date", "2026-12-25"], DIG],
  [["harvest", "--level", "30"], `${WALK.replaceAll("shift+", "")} b`],
  [["harvest", "--level", "1"], "right right right e ? . n n n n down space t z f e e"],
];
const harvest = (level) => codeOf("harvest", "--level", `${level}`);

const TOO_LARGE_TO_PROVE = ["harvest", "#.........", ">...┛.....", "#.┓1..┏...", "#......━..", "#.┗..┓....", "#.......@."].join("\n");

async function starsOf(tab) {
  // On the title screen, Tab would move the browser's focus.
  if (tab.state.game !== "title") await tab.keys("tab");
  const { records } = await tab.keys("r");
  return ["maze", "harvest"].map((game) => Object.keys(records[`${game}_stars`].levels).length);
}

async function choose(tab, path) {
  return tab.after(async () => (await tab.page.$("#file")).uploadFile(path));
}

inEachBrowser({}, (stage) => {
  for (const [flags, keys] of ROUNDS) {
    it(`gives the desktop's states in ${flags.join(" ")}`, async () => {
      const code = codeOf(...flags);
      const tab = await stage.open(code);
      await tab.keys(keys);
      assert.deepEqual(tab.states.map(withoutLayout), desktop([`paste ${code}`, ...keys.split(" ")]).map(withoutLayout));
    });
  }

  it("plays from a file, and keeps the round over a reload without dealing again", async () => {
    const tab = await stage.open(codeOf("maze", "--seed", "1"), { address: stage.fileUrl });
    await tab.keys("down");
    assert.equal((await tab.reload()).steps, 1);
  });

  it("leads from one of My levels to their list, by Esc and by the browser's Back", async () => {
    const tab = await stage.open();
    await tab.keys("e enter esc");
    await tab.click("Your level");
    assert.equal((await tab.keys("esc")).dialog, "my_levels");
    await tab.click("Your level");
    assert.equal((await tab.back()).dialog, "my_levels");
  });

  it("gives up the proof of a large Harvest level within 128 MiB, and keeps the best route", async () => {
    const prepare = () => {
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (bytes) => (window.loaded = await instantiate(bytes));
    };
    const tab = await stage.open("", { prepare });
    const paste = (text) => (location.hash = encodeURIComponent(text));
    await tab.page.evaluate(paste, TOO_LARGE_TO_PROVE);
    await until("it is solved", () => tab.state.game === "harvest", 60_000);
    assert(tab.state.par > 0 && !tab.state.optimal);
    const bytes = await tab.page.evaluate(() => window.loaded.instance.exports.memory.buffer.byteLength);
    assert(bytes < 128 << 20, `${bytes >> 20} MiB`);
  });

  it("asks for nothing but itself, sounds a step, and then comes to rest", async () => {
    const prepare = () => {
      window.calls = { setTimeout: 0, putImageData: 0, start: 0, changes: 0 };
      // A machine without an audio device never starts the context.
      Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
      new MutationObserver(() => (window.calls.changes += 1)).observe(document, { subtree: true, childList: true, attributes: true });
      for (const [owner, name] of [[window, "setTimeout"], [CanvasRenderingContext2D.prototype, "putImageData"], [AudioBufferSourceNode.prototype, "start"]]) {
        const original = owner[name];
        owner[name] = function (...values) {
          window.calls[name] += 1;
          return original.apply(this, values);
        };
      }
    };
    const tab = await stage.open(codeOf("maze", "--seed", "1"), { prepare });
    await tab.keys("down");
    const calls = () => tab.page.evaluate(() => JSON.stringify(window.calls));
    await until("it rests", async () => (await calls()) === (await pause(1500).then(calls)));
    assert.equal(JSON.parse(await calls()).start, 1);
    assert.deepEqual(stage.host.requests, ["/game.html?trace"]);
  });

  it("takes keys while a level too large to prove is being solved", async () => {
    const slow = await stage.open(encodeURIComponent(TOO_LARGE_TO_PROVE), { query: "" });
    await slow.page.keyboard.press("ArrowUp");
    const history = () => slow.page.evaluate(() => Object.values(localStorage).join());
    await until("the step is saved", async () => (await history()).includes('"history":"U"'));
  });

  it("copies a link, which opens that level when it is followed or pasted", async () => {
    const tab = await stage.open(harvest(5));
    await tab.keys("ctrl+c tab");
    await pause(200);
    assert.equal((await tab.keys("1")).game, "maze");
    await tab.after(async () => {
      await tab.page.keyboard.down("Control");
      await tab.page.keyboard.press("v");
      await tab.page.keyboard.up("Control");
    });
    assert.equal(tab.state.code, harvest(5));
    if (stage.name === "chrome") await stage.browser.defaultBrowserContext().overridePermissions(await stage.address(), ["clipboard-read"]);
    const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(copied, `Harvest · Level 5 · ${await stage.address()}#${harvest(5)}`);
    assert.equal(desktop([`paste ${copied}`])[1].code, harvest(5));
    await tab.after(() => tab.page.evaluate((code) => (location.hash = code), harvest(2)));
    assert.equal(tab.state.code, harvest(2));
  });

  it("shows the code as text where there is no clipboard", async () => {
    const prepare = () => Object.defineProperty(navigator, "clipboard", { value: undefined });
    const tab = await stage.open(harvest(5), { prepare });
    await tab.click("Copy");
    assert.match(await tab.page.$eval("dialog[open] textarea", (area) => area.value), /#MC-/);
    await tab.page.click("#confirm");
    await tab.keys("tab");
    await tab.click("More");
    await tab.click("Paste");
    await tab.page.type("dialog[open] textarea", "####\n#@1#\n####");
    await tab.page.click("#confirm");
    await until("the maze is open", () => tab.state.par === 1);
  });

  it("opens a dropped file under its name, and refuses a huge one", async () => {
    const tab = await stage.open();
    const drop = (padding) => tab.after(() => tab.page.evaluate((padding) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["#####\r\n#@.1#\r\n#####", new Uint8Array(padding)], "我的 maze.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, padding));
    assert.equal((await drop(0)).name, "我的 maze.txt");
    assert.match((await drop(5 << 20)).refusal, /larger than the limit/);
  });

  it("keeps what each of two tabs earns and makes", async () => {
    const [first, second] = [await stage.open(harvest(1)), await stage.open(codeOf("maze", "--level", "1"))];
    for (const tab of [second, first]) {
      await tab.page.bringToFront();
      await tab.win();
      await tab.keys("e .");
    }
    await second.page.bringToFront();
    await second.keys("tab 2 space");
    await pause(400);
    await first.page.close();
    await second.page.close();
    const third = await stage.open();
    assert.deepEqual(await starsOf(third), [1, 1]);
    assert.equal((await third.keys("tab e")).levels.length, 2);
  });

  it("follows a round, a setting and an erasure from another tab", async () => {
    const first = await stage.open();
    await first.keys("2 space");
    await pause(400);
    const second = await stage.open();
    const { field } = await second.keys("2 right space l");
    await pause(400);
    await first.page.bringToFront();
    const seen = await first.keys("down");
    assert.deepEqual([seen.field, seen.lang], [field, "zh"]);
    await first.keys("l o down down down down down enter left enter");
    await pause(400);
    await second.page.bringToFront();
    assert.equal((await second.keys("2")).field.flat().filter(Boolean).length, 0);
  });

  it("plays on and says so where storage is refused or full, and saves once there is room", async () => {
    const refuse = () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } });
    const refused = await stage.open(harvest(1), { prepare: refuse });
    await refused.win();
    const tab = await stage.open(harvest(1));
    await pause(400);
    await tab.page.evaluate(() => {
      for (let size = 1 << 24, index = 0; size > 0; ) {
        try {
          localStorage.setItem(`other-${index++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    const before = await tab.page.evaluate(() => localStorage["maze-and-canal/save"]);
    await tab.win();
    assert.equal(await tab.page.evaluate(() => localStorage["maze-and-canal/save"]), before);
    for (const { states } of [refused, tab]) assert(states.some((state) => /storage is off or full/.test(state.warning)));
    await tab.page.evaluate(() => localStorage.clear());
    await tab.keys("tab");
    await until("it saves again", () => tab.states.some((state) => /saved again/.test(state.message)));
    await tab.reload();
    assert.deepEqual(await starsOf(tab), [0, 1]);
  });

  it("trades progress with the desktop program, both ways", async () => {
    const tab = await stage.open(harvest(1));
    await tab.win();
    await tab.keys("e o");
    await tab.click("Export");
    const exported = () => readdirSync(stage.folder).find((name) => /^maze-and-canal-.*json$/.test(name));
    await until("the file is there", exported);
    await pause(300);
    const data = ["--data-dir", join(stage.folder, "data")];
    assert.deepEqual(desktop(["e"], join(stage.folder, exported()), ...data)[1].levels, ["Level 1"]);
    const states = desktop(["down", "o", ...Array(6).fill("down"), "enter"], "maze", "--seed", "1", ...data);
    await choose(tab, states.at(-1).exported);
    assert.equal((await tab.keys("1")).steps, 1);
    writeFileSync(join(stage.folder, "note.txt"), "Hello");
    assert.equal((await choose(tab, join(stage.folder, "note.txt"))).dialog, "refusal");
  });
});
