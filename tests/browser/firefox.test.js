// The main path of each page in Firefox, which FIREFOX may name. Playwright drives only a build
// of its own, so this uses Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { SAMPLE, SAMPLE_CELLS, explained, installed } from "./binary.js";
import { cells, isOnScreen, text } from "./looking.js";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? installed("firefox-esr"),
  extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
  defaultViewport: { width: 1366, height: 700 },
  timeout: 120_000,
});
after(() => browser.close());

async function withHtml(html, use) {
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  await page.goto(pathToFileURL(html).href);
  await use(page);
  assert.deepEqual(problems, []);
  await page.close();
}

test("a route is stepped through and played", () =>
  withHtml(explained([SAMPLE]), async (page) => {
    assert.equal(await cells(page), SAMPLE_CELLS[0]);
    await page.click("#forward");
    for (const key of [" ", "PageDown"]) await page.keyboard.press(key);
    assert.equal(await cells(page), SAMPLE_CELLS[3]);
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#step").textContent === "5");
    assert.equal(await cells(page), SAMPLE_CELLS[5]);
    for (const part of [".view", "#sentence", "#controls"]) assert.ok(await isOnScreen(page, part), part);

    // Firefox restores a form on a reload, too.
    await page.reload();
    assert.equal(await page.$eval("#slider", (slider) => slider.value), await text(page, "#step"));
  }));

test("a mistake is stepped through", () =>
  withHtml(explained(["--mistake=swap-after-seen"]), async (page) => {
    await page.click("#forward");
    assert.match(await text(page, "#sentence"), /^State 1, of level 0, leaves the queue/);
    await page.keyboard.press("End");
    assert.match(await text(page, "#searches"), /meeting by exchange.*seen: dropped/s);
    for (const part of ["#tree svg", "#searches", "#sentence"]) assert.ok(await isOnScreen(page, part), part);
  }));
