// Drives the page and the slide of a mistake.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explained } from "./binary.js";
import { LECTURE_HALL, PHONE, withHtml } from "./browser.js";
import { box, isOnScreen, scrollsSideways, text } from "./looking.js";

const swap = explained(["--mistake=swap-after-seen"]);
const shown = (page, selector) => page.locator(selector).filter({ visible: true });

test("the tree grows with each turn, until the searches part", () =>
  withHtml(swap, LECTURE_HALL, async (page) => {
    for (const [states, queue] of [[1, "1"], [3, "2, 3"], [4, "3, 4"]]) {
      assert.equal(await shown(page, "#tree .token.Paris").count(), states);
      assert.match(await shown(page, "section.right").innerText(), new RegExp(`queue: ${queue}\\n`));
      assert.ok(await page.getByText("they part here").isHidden());
      await page.keyboard.press("PageDown");
    }
    assert.match(await text(page, "#sentence"), /^At step 2.*finds state 4 in its seen set, and so drops the step.$/);
    assert.match(await shown(page, "section.right").innerText(), /meeting by exchange.*says 2/s);
    assert.match(await shown(page, "section.wrong").innerText(), /seen: dropped.*says Impossible/s);
    assert.ok(await page.getByText("the earlier visit").isVisible());
    for (const part of ["#tree svg", "#searches", "#sentence", "#controls"]) assert.ok(await isOnScreen(page, part), part);
  }));

test("on a phone the state whose turn it is stays in view", () =>
  withHtml(explained(["--mistake=limit-too-high", "--lang=zh"]), PHONE, async (page) => {
    await page.keyboard.press("End");
    for (const part of ["#tree g:not([hidden]) > g > .current", "#sentence"]) assert.ok(await isOnScreen(page, part), part);
    assert.ok(!(await scrollsSideways(page)));
  }));

test("without JavaScript it shows the parting", () =>
  withHtml(swap, { javaScriptEnabled: false }, async (page) => {
    assert.match(await page.locator("#sentence").innerText(), /^At step 2/);
    assert.ok(await page.getByText("they part here").isVisible());
  }));

test("on every slide, in both languages, no text is cut off or covers other text", async () => {
  const listed = [...readFileSync("../../docs/mistakes.md", "utf8").matchAll(/^\| `([a-z-]+)`/gm)].map((row) => row[1]);
  const ofTheSearch = listed.toSpliced(listed.indexOf("stale-state"), listed.indexOf("off-by-one") - listed.indexOf("stale-state"));
  assert.ok(ofTheSearch.length > 20);
  for (const args of ofTheSearch.flatMap((id) => ["en", "zh"].map((lang) => ["--mistake", id, "--lang", lang]))) {
    await withHtml(explained(args, "svg"), {}, async (page) => {
      const faults = await page.$$eval("text:not(.letter)", (all) => {
        const boxes = all.map((it) => ({ words: it.textContent, ...it.getBoundingClientRect().toJSON() }));
        // A font's box has room above and below its letters.
        const covers = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top + a.bottom - b.top - b.bottom) < a.height;
        const isCut = (it) => it.right > 1280 || it.bottom > 720;
        return boxes.filter((it) => isCut(it) || boxes.some((other) => other !== it && covers(it, other))).map((it) => it.words);
      });
      assert.deepEqual(faults, [], args.join(" "));
    });
  }
});

test("the buttons stay where they are from frame to frame", () =>
  withHtml(explained(["--mistake=late-meeting"]), { viewport: { width: 1024, height: 768 } }, async (page) => {
    const first = await box(page, "#forward");
    await page.keyboard.press("End");
    assert.deepEqual(await box(page, "#forward"), first);
    assert.ok(await page.getByText("The exchange that is found first").isVisible());
  }));

test("a collision of keys is worked out in full", () =>
  withHtml(explained(["--mistake=key-collision"]), LECTURE_HALL, async (page) => {
    await page.keyboard.press("End");
    const keys = [...(await text(page, "#sentence")).matchAll(/1000×\d+ .*?= (\d+)/g)].map((match) => match[1]);
    assert.deepEqual(keys, [keys[0], keys[0]]);
  }));

test("on a projector the fix is on the screen, and every label is whole", async () => {
  for (const mistake of ["late-meeting", "limit-too-high", "key-collision", "swap-after-seen"]) {
    const html = explained([`--mistake=${mistake}`]);
    for (const screen of [LECTURE_HALL, { viewport: { width: 1024, height: 768 } }]) {
      await withHtml(html, screen, async (page) => {
        await page.keyboard.press("End");
        assert.ok(await isOnScreen(page, "#fix"), mistake);
        const ends = await page.$$eval("#tree text", (all) => all.map((it) => it.getBoundingClientRect().right));
        assert.ok(Math.max(...ends) <= (await box(page, "#tree svg")).right, mistake);
      });
    }
  }
});

test("the headings of the tree stay in view while it scrolls", () =>
  withHtml(explained(["--mistake=limit-too-high"]), { viewport: { width: 1024, height: 500 } }, async (page) => {
    await page.keyboard.press("End");
    await page.$eval("#tree", (tree) => tree.scrollTo(0, tree.scrollHeight));
    await page.waitForFunction(() => document.getElementById("tree").style.getPropertyValue("--scrolled"));
    assert.ok((await page.$eval("#tree", (tree) => tree.scrollTop)) > 50);
    assert.ok((await box(page, "#tree .heading .ground")).top >= (await box(page, "#tree")).top - 1);
  }));
