// Drives the animated page.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dungeon, folder, withHtml } from "./browser.js";

const SAMPLE = "../../examples/sample.in";
const SAMPLE_CELLS = ["4,4 2,2", "3,4 2,2", "2,4 2,2", "2,3 3,2", "2,2 4,2", "3,2 3,2"];

async function withPage(file, options, use) {
  const html = join(folder, "page.html");
  dungeon("explain", file, "--max-steps=none", "-o", html);
  await withHtml(html, options, use);
}

/** The cells that the two figures cover on the screen, as "row,column row,column" from 1. */
function cells(page) {
  return page.evaluate(() => {
    const toMap = document.querySelector("#map").getScreenCTM().inverse();
    const cell = (id) => {
      const { x, y, width, height } = document.querySelector(`#${id} .token`).getBoundingClientRect();
      const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toMap);
      return `${Math.ceil(centre.y)},${Math.ceil(centre.x)}`;
    };
    return `${cell("paris")} ${cell("helen")}`;
  });
}

test("buttons, keys and the slider move both figures", () =>
  withPage(SAMPLE, {}, async (page) => {
    for (const [step, expected] of SAMPLE_CELLS.entries()) {
      if (step > 0) await page.click("#forward");
      assert.equal(await cells(page), expected);
    }
    assert.match(await page.textContent("#sentence"), /They meet on one cell, \(3,2\)/);
    await page.click("#back");
    assert.equal(await cells(page), SAMPLE_CELLS[4]);
    for (const [key, step] of [["ArrowLeft", 3], ["Home", 0], ["ArrowLeft", 0], ["ArrowRight", 1], ["End", 5]]) {
      await page.keyboard.press(key);
      assert.equal(await cells(page), SAMPLE_CELLS[step]);
    }
    await page.fill("#slider", "2");
    assert.match(await page.textContent("#sentence"), /rock stops her at \(2,2\)/);
    await page.keyboard.press("ArrowRight");
    assert.equal(await cells(page), SAMPLE_CELLS[3]);
  }));

test("it plays, pauses, and stops at the end", () =>
  withPage(SAMPLE, {}, async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.click("#play");
    await page.clock.runFor(1500);
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.equal(await cells(page), SAMPLE_CELLS[2]);
    await page.click("#play");
    await page.clock.runFor(5000);
    assert.equal(await cells(page), SAMPLE_CELLS[5]);
    assert.equal(await page.textContent("#play"), "Play");
  }));

test("a long route on a large map fits a dark phone, zoomed or not", () => {
  const file = join(folder, "large.in");
  writeFileSync(file, dungeon("generate", "--rows=200", "--cols=200", "--steps=100", "--seed=1", "--seconds=600"));
  return withPage(file, { viewport: { width: 360, height: 700 }, colorScheme: "dark" }, async (page) => {
    await page.fill("#slider", "77");
    const said = [...(await page.textContent("#sentence")).matchAll(/\((\d+,\d+)\)/g)];
    for (const zoomed of [true, false]) {
      await page.setChecked("#zoom", zoomed);
      assert.equal(await cells(page), `${said[0][1]} ${said[1][1]}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(paper, "rgb(20, 23, 28)");
  });
});

test("a file name stays text, and a dungeon without a route has nothing to play", () => {
  const name = "<img src=x onerror=console.error(1)>.in";
  copyFileSync("../data/cases/walled-apart.in", join(folder, name));
  return withPage(join(folder, name), {}, async (page) => {
    assert.equal(await page.textContent("header p"), name);
    assert.equal(await cells(page), "2,2 2,4");
    assert.ok(await page.isDisabled("#play"));
  });
});
