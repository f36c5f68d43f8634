// Opens the built page in a real browser, and plays it as a person does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, describe } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { pageFile, serve, target } from "./hosts.js";

export { pause };
export const PHONE = { width: 390, height: 844 };
const DESKTOP = { width: 960, height: 720 };
const PATIENCE = 30_000;
const BROWSERS = { chrome: "/usr/bin/chromium", firefox: "/usr/bin/firefox-esr" };
/** Chromium refuses to start as root with its sandbox on. */
const SANDBOX_FLAGS = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", space: " ", enter: "Enter", esc: "Escape", tab: "Tab", backspace: "Backspace", shift: "Shift", ctrl: "Control" };

/** The states that the desktop program prints for some input lines. */
export function desktop(lines, ...flags) {
  const input = lines.map((line) => `${line}\n`).join("");
  const output = execFileSync(join(target, "debug/maze-and-canal"), [...flags, "--headless", "--buttons", "--lang", "en"], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

export const codeOf = (...flags) => desktop([], ...flags)[0].code;

/** A state line without the fields that depend on the display. */
export const withoutLayout = (state) =>
  Object.fromEntries(Object.entries(state).filter(([field]) => !["buttons", "size", "focus"].includes(field)));

export async function until(what, holds, patience = PATIENCE) {
  for (const began = Date.now(); !(await holds()); await pause(20)) {
    assert(Date.now() < began + patience, `waited in vain until ${what}`);
  }
}

class Tab {
  states = [];
  errors = [];

  constructor(page) {
    this.page = page;
    /** The frame that holds the game. */
    this.frame = page.mainFrame();
    page.on("pageerror", (error) => this.errors.push(error));
    page.on("console", (message) => message.text().startsWith("{") && this.states.push(JSON.parse(message.text())));
  }

  get state() {
    return this.states.at(-1);
  }

  /** Does something, and waits for the state that follows it. */
  async after(act) {
    const count = this.states.length;
    await act();
    await until("a state is printed", () => this.states.length > count);
    return this.state;
  }

  /** Keys by their names in `--headless`, with spaces between. */
  async keys(names) {
    for (const name of names.split(" ")) {
      const chord = name.split(/\+(?=.)/).map((key) => KEYS[key] ?? key);
      await this.after(async () => {
        for (const key of chord) await this.page.keyboard.down(key);
        for (const key of chord.toReversed()) await this.page.keyboard.up(key);
      });
    }
    return this.state;
  }

  /** The canvas on the screen, and how many CSS pixels one of the game's takes. */
  async canvas() {
    const box = await this.frame.$eval("canvas", (canvas) => ({ ...canvas.getBoundingClientRect().toJSON() }));
    return { ...box, scale: box.width / this.state.size[0] };
  }

  async place(x, y) {
    const { left, top, scale } = await this.canvas();
    return [Math.round(left + x * scale), Math.round(top + y * scale)];
  }

  /** The middle of a cell of the board, on the screen. */
  cell(row, column) {
    return this.frame.$eval(`#board > :nth-child(${row + 1}) > :nth-child(${column + 1})`, (cell) => {
      const { left, top, width, height } = cell.getBoundingClientRect();
      return [left + width / 2, top + height / 2].map(Math.round);
    });
  }

  async button(label) {
    const found = this.state.buttons.find(([text]) => text.startsWith(label));
    assert(found, `no button says ${label}`);
    return this.place(found[1] + found[3] / 2, found[2] + found[4] / 2);
  }

  /** Sooner after another, it would be the second half of a double click. */
  async click(label) {
    await pause(400);
    return this.after(async () => this.page.mouse.click(...(await this.button(label)), { delay: 60 }));
  }

  async tap(label) {
    return this.stroke([await this.button(label)]);
  }

  /** One finger, through some places on the screen. */
  async stroke([first, ...rest], holdFor = 60) {
    await pause(400);
    return this.after(async () => {
      const finger = await this.page.touchscreen.touchStart(...first);
      await pause(holdFor);
      for (const [index, [x, y]] of rest.entries()) {
        const [fromX, fromY] = rest[index - 1] ?? first;
        for (const share of [0.25, 0.5, 0.75, 1]) await finger.move(fromX + (x - fromX) * share, fromY + (y - fromY) * share);
      }
      await finger.end();
    }).then(() => pause(100)).then(() => this.state);
  }

  /** Wins the round from where it stands, by the hints that the desktop program gives. */
  async win() {
    const lines = [`paste ${this.state.code}`];
    while (!desktop(lines).at(-1).result) lines.push(desktop([...lines, "?"]).at(-1).hint);
    await this.keys(lines.slice(1).join(" "));
    await until("it is won", () => this.states.some((state) => state.result));
  }

  async back() {
    await pause(200);
    return this.after(() => this.page.evaluate(() => history.back()));
  }

  async reload() {
    await this.after(() => this.page.reload());
    await this.started();
    await pause(100);
    return this.state;
  }

  started() {
    return until("the game has started", () => this.frame.evaluate(() => document.querySelector("#trouble")?.hidden));
  }

  picture() {
    return this.frame.$eval("canvas", (canvas) => canvas.toDataURL());
  }
}

/** Runs some tests in each browser. Each test has an address, and so a storage, of its own. */
export function inEachBrowser({ isPhone = false }, defineTests) {
  for (const [name, executablePath] of Object.entries(BROWSERS)) {
    describe(name, () => {
      const stage = { name, folder: mkdtempSync(join(tmpdir(), "page-")), fileUrl: pathToFileURL(pageFile).href };
      let [tabs, hosts] = [[], []];

      before(async () => {
        const downloads = { "browser.download.folderList": 2, "browser.download.dir": stage.folder, "browser.download.alwaysOpenPanel": false };
        const pointer = isPhone ? { "ui.primaryPointerCapabilities": 1, "dom.w3c_touch_events.enabled": 1 } : {};
        stage.browser = await puppeteer.launch({
          browser: name,
          executablePath,
          protocolTimeout: 3 * PATIENCE,
          ...(name === "chrome"
            ? { args: [...SANDBOX_FLAGS, "--lang=en"], downloadBehavior: { policy: "allow", downloadPath: stage.folder } }
            : { extraPrefsFirefox: { ...downloads, ...pointer, "dom.events.testing.asyncClipboard": true } }),
        });
      });

      stage.serve = async (files) => {
        hosts.push(await serve(files));
        return hosts.at(-1);
      };

      stage.address = async () => {
        stage.host ??= await stage.serve({ "/game.html": readFileSync(pageFile) });
        return `${stage.host.origin}/game.html`;
      };

      stage.open = async (code = "", { prepare, address, query = "?trace", isFramed = false } = {}) => {
        const tab = new Tab(await stage.browser.newPage());
        tabs.push(tab);
        const touch = name === "chrome" ? { hasTouch: true, isMobile: true } : {};
        await tab.page.setViewport(isPhone ? { ...PHONE, ...touch, deviceScaleFactor: 2 } : DESKTOP);
        if (prepare) await tab.page.evaluateOnNewDocument(prepare);
        await tab.page.goto(`${address ?? (await stage.address())}${query}${code && `#${code}`}`);
        if (isFramed) tab.frame = await (await tab.page.$("iframe")).contentFrame();
        await tab.started();
        const lines = isFramed || (query && code) ? 2 : query ? 1 : 0;
        await until("it has told its state", () => tab.states.length >= lines);
        return tab;
      };

      afterEach(async () => {
        const errors = tabs.flatMap((tab) => tab.errors);
        for (const { page } of tabs) if (!page.isClosed()) await page.close();
        for (const host of hosts) host.close();
        [tabs, hosts, stage.host] = [[], [], undefined];
        assert.deepEqual(errors, []);
      });

      after(async () => {
        await stage.browser?.close();
        rmSync(stage.folder, { recursive: true });
      });

      defineTests(stage);
    });
  }
}
