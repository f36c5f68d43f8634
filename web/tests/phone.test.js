// The page on a phone, with emulated touch.

import assert from "node:assert/strict";
import { it } from "node:test";
import { PHONE, codeOf, inEachBrowser, pause, until } from "./browser.js";

inEachBrowser({ isPhone: true }, (stage) => {
  it("fills the display, with buttons of 44 pixels or more on every screen that taps reach", async () => {
    const tab = await stage.open();
    const { width, height, scale } = await tab.canvas();
    assert(Math.abs(width - PHONE.width) < 1 && Math.abs(height - PHONE.height) < 1);
    const taps = "Help,Touch,Close,Records,Close,More,Settings,Close,More,Daily mazes,Close,Classic,Menu,Canal,Menu,Harvest,Choose,Close,Menu,More,Editor,New maze,Name,Cancel,My levels";
    for (const label of taps.split(",")) {
      const { buttons } = await tab.tap(label);
      assert.deepEqual(buttons.filter(([, , , w, h]) => Math.min(w, h) * scale < 44), [], `after ${label}`);
    }
    assert.equal(tab.state.dialog, "my_levels");
  });

  for (const [width, height, emptyCell] of [[390, 844, [315, 352]], [844, 390, [528, 237]]]) {
    it(`plays each game to a result at ${width} by ${height}, with taps that miss by 10 pixels`, async () => {
      const tab = await stage.open();
      await tab.page.setViewport({ ...tab.page.viewport(), width, height });
      await until("it has that shape", () => tab.state.size[0] > tab.state.size[1] === width > height);
      let misses = 0;
      const near = ([x, y]) => [[x + 10, y], [x, y - 10], [x - 7, y + 7]][misses++ % 3];
      const tap = async (label) => tab.stroke([near(await tab.button(label))]);
      const swipes = { up: [0, -40], down: [0, 40], left: [-40, 0], right: [40, 0] };
      for (const game of ["Number Maze", "Harvest"]) {
        await tap(game);
        while (!tab.state.result) {
          const [right, down] = swipes[(await tap("Hint")).hint];
          const [x, y] = await tab.place(tab.state.size[0] / 2, 90);
          await tab.stroke([[x, y], [x + right, y + down]]);
        }
        assert.equal((await tap("Next")).steps, 0);
        await tap("Menu");
      }
      await tap("Canal");
      assert((await tab.stroke([near(await tab.place(...emptyCell))])).result.won);
    });
  }

  it("still fills the width between a browser's bars", async () => {
    const tab = await stage.open(codeOf("canal", "--seed", "3"));
    await tab.after(() => tab.page.setViewport({ ...tab.page.viewport(), height: 664 }));
    const { width, height } = await tab.canvas();
    assert(width === PHONE.width && 664 - height < 2);
  });

  it("takes one step for a swipe of any length, and neither scrolls nor zooms", async () => {
    const tab = await stage.open(codeOf("maze", "--seed", "1"));
    assert.deepEqual((await tab.stroke([[200, 200], [205, 600]])).player, [2, 1]);
    assert.equal((await tab.stroke([[200, 400], [200, 340]])).steps, 2);
    const [x, y] = await tab.button("Hint");
    await tab.page.touchscreen.tap(x, y);
    await tab.page.touchscreen.tap(x, y);
    assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
    assert.equal(stage.host.requests.length, 1);
  });

  it("walks to the digit that a tap only just misses, and loses nothing when it is turned", async () => {
    const tab = await stage.open(codeOf("maze", "--seed", "1"));
    const [row, col] = tab.state.digits[0];
    const [rows, cols] = [tab.state.map.length, tab.state.map[0].length];
    await tab.tap("See all");
    const side = Math.floor(PHONE.width / cols);
    const [x, y] = await tab.place(195 + side * (col + 0.5 - cols / 2) + 12, 383 + side * (row + 0.5 - rows / 2));
    const { player, steps } = await tab.stroke([[x, y]]);
    assert.deepEqual(player, [row, col]);
    await tab.after(() => tab.page.setViewport({ ...tab.page.viewport(), width: PHONE.height, height: PHONE.width }));
    await until("it lies on its side", async () => (await tab.canvas()).width > 840);
    assert.equal((await tab.tap("Hint")).steps, steps);
  });

  it("digs by a drag, and fences by a long press", async () => {
    const tab = await stage.open(codeOf("canal", "--level", "6"));
    const state = await tab.stroke([await tab.cell(0, 1), await tab.cell(0, 0), await tab.cell(1, 0)]);
    assert.equal(state.field[0][0], 6);
    const [[left, y], [right]] = [await tab.cell(0, 2), await tab.cell(0, 3)];
    assert.equal((await tab.stroke([[Math.round(left + 0.42 * (right - left)), y]], 800)).fences.length, 2);
  });

  it("lays a piece in Classic Canal by a tap, and none by a long press", async () => {
    const tab = await stage.open(codeOf("canal", "--seed", "3"));
    const cell = await tab.place(200, 300);
    const laid = ({ field }) => field.flat().filter((piece) => piece > 0).length;
    assert.equal(laid(await tab.stroke([cell], 800)), 0);
    assert.equal(laid(await tab.stroke([cell])), 1);
  });

  it("zooms a large maze by a pinch, without a step", async () => {
    const tab = await stage.open(codeOf("maze", "--size", "61x81", "--seed", "7"));
    const before = await tab.picture();
    const fingers = [await tab.page.touchscreen.touchStart(60, 400), await tab.page.touchscreen.touchStart(330, 400)];
    for (let inward = 20; inward <= 100; inward += 20) {
      await fingers[0].move(60 + inward, 400);
      await fingers[1].move(330 - inward, 400);
    }
    for (const finger of fingers) await finger.end();
    await pause(200);
    assert(tab.states.length > 2 && tab.state.steps === 0);
    assert.notEqual(await tab.picture(), before);
    assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
  });

  it("names a level through a field that brings up the phone's keyboard", async () => {
    const tab = await stage.open();
    for (const label of ["More", "Editor", "New Harvest", "Name"]) await tab.tap(label);
    assert.equal(await tab.page.evaluate(() => document.activeElement.id), "name");
    for (const sign of "水渠 h") await tab.after(() => tab.page.keyboard.sendCharacter(sign));
    assert.equal((await tab.tap("Done")).name, "水渠 h");
  });
});
