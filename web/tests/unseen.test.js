// The page for a player who does not see it.

import assert from "node:assert/strict";
import { it } from "node:test";
import axe from "axe-core";
import { codeOf, desktop, inEachBrowser, pause } from "./browser.js";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const OFFSETS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const level = (game, number) => codeOf(game, "--level", `${number}`);
const LARGE_MAZE = desktop([], "maze", "--size", "81x81", "--seed", "7")[0].map.join("\n");
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];

/** It has only what a screen reader has: the keyboard, the accessibility tree and the live region. */
class Listener {
  constructor({ page }) {
    this.page = page;
  }

  async nodes(role) {
    return flatten(await this.page.accessibility.snapshot({ interestingOnly: false })).filter((node) => node.role === role);
  }

  heard() {
    return this.page.$eval("[aria-live=polite]", (region) => [...region.children].map((child) => child.textContent).join(" "));
  }

  async press(key) {
    await this.page.keyboard.press(ARROWS[key] ?? key);
    await pause(40);
    return this.heard();
  }

  /** Goes round with Tab to the first button whose name matches, and presses it. */
  async choose(name) {
    for (let presses = 0; !(await this.nodes("button")).some((button) => button.focused && name.test(button.name)); presses++) {
      assert(presses < 30, `Tab never comes to ${name}`);
      await this.press("Tab");
    }
    return this.press("Enter");
  }

  async board() {
    return (await this.nodes("row")).map((row) => flatten(row).filter(({ role }) => role === "gridcell").map(({ name }) => name));
  }
}

/** The arrows that lead from "you" to the nearest digit, on a board of cells' names. */
function wayToADigit(board) {
  const row = board.findIndex((cells) => cells.some((name) => name.startsWith("you")));
  const waiting = [[row, board[row].findIndex((name) => name.startsWith("you")), []]];
  const seen = new Set();
  for (const [row, column, route] of waiting) {
    const name = board[row]?.[column] ?? "wall";
    if (/^the \d/.test(name)) return route;
    if (name === "wall" || seen.has(`${row} ${column}`)) continue;
    seen.add(`${row} ${column}`);
    for (const [way, [down, right]] of Object.entries(OFFSETS)) waiting.push([row + down, column + right, [...route, way]]);
  }
}

const focused = (tab) => tab.page.evaluate(() => (document.activeElement.id || document.activeElement.textContent));

async function withShift(tab, key) {
  await tab.page.keyboard.down("Shift");
  await tab.page.keyboard.press(key);
  await tab.page.keyboard.up("Shift");
}

inEachBrowser({}, (stage) => {
  it("says what the desktop program prints as spoken, and says it again after the same bump", async () => {
    const keys = ["up", "up", "right", "5", "z", "o", "down", "right", "esc"];
    const tab = await stage.open(level("harvest", 2));
    const states = desktop([`paste ${level("harvest", 2)}`, ...keys]).slice(2);
    await tab.page.evaluate(() => {
      window.spoken = [];
      const record = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((node) => window.spoken.push(node.textContent)));
      new MutationObserver(record).observe(document.querySelector("[aria-live]"), { childList: true });
    });
    await tab.keys(keys.join(" "));
    const spoken = await tab.page.evaluate(() => window.spoken);
    assert.notEqual(spoken[0], spoken[1]);
    assert.deepEqual(spoken.map((words) => words.trim()), states.map(({ spoken }) => spoken).filter(Boolean));
    assert.equal((await tab.page.$$("[aria-live], [role=alert], [role=status]")).length, 1);
  });

  it("holds the focus in a dialog, shows it, and gives it back to the button that opened the dialog", async () => {
    const tab = await stage.open(level("harvest", 2));
    assert.equal(await focused(tab), "board");
    while ((await focused(tab)) !== "Help") await withShift(tab, "Tab");
    assert.equal(await tab.page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle), "solid");
    assert.equal((await tab.keys("enter")).dialog, "help");
    const visited = [];
    for (const move of [...Array(7).fill(() => tab.page.keyboard.press("Tab")), ...Array(7).fill(() => withShift(tab, "Tab"))]) {
      await move();
      assert(await tab.page.evaluate(() => document.activeElement.matches("[role=dialog] button")));
      visited.push(await focused(tab));
    }
    assert.equal(new Set(visited).size, tab.state.buttons.length);
    assert.equal((await tab.keys("esc")).dialog, null);
    assert.equal(await focused(tab), "Help");
    assert.equal((await tab.keys("right")).steps, 1);
    assert.equal(await focused(tab), "board");
  });

  it("lets Tab come to Cancel beside the field for a name", async () => {
    const tab = await stage.open();
    await tab.keys("e enter r");
    await tab.after(() => tab.page.keyboard.press("x"));
    for (const expected of ["Done", "Cancel"]) {
      await tab.page.keyboard.press("Tab");
      assert.equal(await focused(tab), expected);
    }
    assert.equal((await tab.keys("enter")).name, "Your level");
  });

  it("lets the focus leave a game in either direction", async () => {
    for (const move of [(tab) => tab.page.keyboard.press("Tab"), (tab) => withShift(tab, "Tab")]) {
      const tab = await stage.open(level("maze", 1));
      await tab.page.evaluate(() => {
        for (const side of ["prepend", "append"]) document.body[side](Object.assign(document.createElement("input"), { id: "outside" }));
      });
      for (let presses = 0; (await focused(tab)) !== "outside"; presses++) {
        assert(presses < 20);
        await move(tab);
      }
    }
  });

  it("lays each button over the drawn one, takes a screen reader's click, and shows nothing of itself", async () => {
    const tab = await stage.open(level("canal", 1));
    const boxes = await tab.page.$$eval("#mirror button", (buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
    assert.equal(boxes.length, tab.state.buttons.length);
    for (const [index, [, x, y]] of tab.state.buttons.entries()) {
      const [left, top] = await tab.place(x, y);
      assert(Math.abs(boxes[index].left - left) <= 1 && Math.abs(boxes[index].top - top) <= 1);
    }
    await tab.keys("o");
    const withMirror = await tab.page.screenshot();
    await tab.page.$eval("#mirror", (mirror) => (mirror.style.opacity = 0));
    assert.deepEqual(await tab.page.screenshot(), withMirror);
    await tab.keys("esc");
    const clickEmptyCell = (cells) => cells.find((cell) => cell.textContent.startsWith("empty")).click();
    assert.equal((await tab.after(() => tab.page.$$eval("[role=gridcell]", clickEmptyCell))).steps, 1);
  });

  // Only Chromium hands out its accessibility tree.
  if (stage.name !== "chrome") return;

  it("is played to a result in each game from the accessibility tree and the live region alone", async () => {
    const player = new Listener(await stage.open("", { query: "" }));
    let heard = await player.choose(/^Number Maze$/);
    assert.match(heard, /^Number Maze: Level 1\./);
    while (!/of 3 stars/.test(heard)) {
      for (const way of wayToADigit(await player.board())) heard = await player.press(way);
      assert.match(heard, /Took the \d/);
    }

    await player.press("Tab");
    await player.choose(/^Harvest: The valley$/);
    assert.match(await player.press("down"), /A Push, not solved/);
    heard = await player.choose(/^Play$/);
    while (!/of 3 stars/.test(heard)) {
      const way = /Go (up|down|left|right)\./.exec(await player.press("?"))?.[1];
      if (way) heard = await player.press(way);
    }

    await player.press("Tab");
    heard = await player.choose(/^Today's canal: not solved$/);
    while (!/of 3 stars/.test(heard)) {
      const [, distance] = /The mark: row \d+, column \d+ \((.*?)\)/.exec(await player.press("?"));
      for (const [, way, count] of distance.matchAll(/(\w+) (\d+)/g)) {
        for (let step = 0; step < count; step++) await player.press(way);
      }
      heard = await player.press(" ");
    }
    assert((await player.board()).flat().every((name) => /^(wet|rock)/.test(name)));
  });

  for (const lang of ["en", "zh"]) {
    it(`has no violation of axe's rules, and a name for each button, on any screen in ${lang}`, async () => {
      const tab = await stage.open();
      await tab.page.evaluate(axe.source);
      if (lang === "zh") await tab.keys("l");
      const seen = new Set();
      async function check() {
        const { violations } = await tab.page.evaluate(() => window.axe.run());
        const place = `${tab.state.game} ${tab.state.mode} ${tab.state.dialog}`;
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], place);
        for (const { name } of await new Listener(tab).nodes("button")) assert.match(name, lang === "zh" ? /\p{Script=Han}|WASD|HJKL|English/u : /\p{L}{2}/u, place);
        assert.equal(await tab.page.evaluate(() => document.documentElement.lang), lang);
        seen.add(tab.state.dialog);
      }
      const paste = (text) => tab.after(() => tab.page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", text);
        dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      }, text));
      const button = async (index) => {
        const [, x, y, width, height] = tab.state.buttons.at(index);
        await pause(400);
        await tab.after(async () => tab.page.mouse.click(...(await tab.place(x + width / 2, y + height / 2))));
      };

      // A string is some keys, a number is the index of a button, and an array holds a text to paste.
      const script = [
        "down", "h", "esc", "r", 2, 3, "tab", -1, 0, "tab", -1, 2, "tab", "o", 5, "tab o", 6, "tab o", -2, "tab",
        "1", "down h", "tab 2", "space ?", [level("maze", 1)], "p", [level("canal", 2)], "?", [codeOf("maze", "--size", "61x81", "--seed", "7")],
        [level("harvest", 1)], "? ?", "p", [level("harvest", 1)], "right right right", "d", "tab e", "enter", "g", "g r", "enter e", "tab e",
        ["#####\n#@1@#\n#####"], ["MC-C68Q-HJ05-11H"], ["0001111\n0001111\n0011111\n0000111"], [`${level("maze", 1)} ${level("maze", 2)}`],
        ["S.2#\n#3.E"], ["####\n#@1#\n####"], "e right space ctrl+c", [LARGE_MAZE], "ctrl+c", "tab", -1, 2, 0, "down right tab", -1, 2, 0,
      ];
      for (const step of script) {
        if (typeof step === "string") await tab.keys(step);
        else await (Array.isArray(step) ? paste(step[0]) : button(step));
        await check();
      }
      await paste(level("harvest", 2));
      await tab.win();
      await paste((await tab.keys("c")).copied);
      await check();
      await tab.page.evaluate(() => {
        const save = JSON.parse(localStorage["maze-and-canal/save"]);
        for (let number = 1; number <= 72; number++) save.records.harvest_stars.levels[number] = { alone: 3, helped: 0 };
        localStorage["maze-and-canal/save"] = JSON.stringify(save);
        dispatchEvent(new Event("storage"));
      });
      await tab.keys("esc p d");
      await check();
      const dialogs = "help records calendar sizes more settings erase download keys levels debrief my_levels name refusal broken_code wall pack reading copy_anyway too_large drop_round solution ending";
      assert.deepEqual(dialogs.split(" ").filter((name) => !seen.has(name)), []);
    });
  }
});
