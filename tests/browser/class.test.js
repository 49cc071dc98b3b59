// Drives the pages of a marked class. It needs gcc.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dungeon, folder } from "./binary.js";
import { PHONE, withHtml } from "./browser.js";
import { cutOff, scrollsSideways, smallestText } from "./looking.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const right = readFileSync("../toolchains/programs/solution.c", "utf8");
const programs = {
  "10.c": right,
  "9.c": right.replace("<= 255", "<= 256"),
  [`${MARKUP}.c`]: `// </pre></script>${MARKUP}\n${right.replace("Impossible", MARKUP)}`,
};
mkdirSync(join(folder, "class"));
for (const [name, source] of Object.entries(programs)) {
  writeFileSync(join(folder, "class", name), source);
}
const flags = ["--cases=20", "--patch", "--patch-seconds=600"];
dungeon("grade", join(folder, "class"), "-o", join(folder, "marks"), ...flags);
const index = join(folder, "marks", "index.html");

test("the class is sorted by a click, with numbers in their own order", () =>
  withHtml(index, {}, async (page) => {
    const names = () => page.locator("#students tbody th").allTextContents();
    await page.getByRole("button", { name: "Score" }).click();
    assert.deepEqual(await names(), [MARKUP, "9", "10"]);
    await page.keyboard.press("Enter");
    assert.deepEqual(await names(), ["10", "9", MARKUP]);
    assert.deepEqual(await page.locator("#mistakes code").allTextContents(), [
      "limit-too-high",
      "wrong-impossible-word",
    ]);
  }));

test("markup in a name, a source and an output stays text", () =>
  withHtml(index, {}, async (page) => {
    await page.getByRole("link", { name: MARKUP }).click();
    for (const where of ["h1", "#source", "#patch .removed", "section:has(.route)"]) {
      assert.ok((await page.locator(where).textContent()).includes(MARKUP), where);
    }
    assert.equal(await page.locator("img, a, script").count(), 0);
  }));

test("a student's page fits a phone", () =>
  withHtml(index, PHONE, async (page) => {
    await page.getByRole("link", { name: "9" }).click();
    await page.waitForSelector("#source .marked");
    assert.ok(!(await scrollsSideways(page)));
  }));

test("the pages show where each mistaken search goes wrong", () =>
  withHtml(index, {}, async (page) => {
    assert.deepEqual(await page.locator("summary").allTextContents(), ["limit-too-high", "wrong-impossible-word"]);
    assert.ok(await page.locator("details[open] .slide").getByText("stops at its limit").isVisible());
    await page.getByRole("link", { name: "wrong-impossible-word" }).click();
    await page.locator("#wrong-impossible-word .slide").waitFor();
    await page.getByRole("link", { name: "9" }).click();
    assert.ok(await page.locator(".slide").getByText("says 256", { exact: true }).isVisible());
  }));

test("the order of the class is still there after Back", () =>
  withHtml(index, {}, async (page) => {
    await page.getByRole("button", { name: "Score" }).click();
    await page.getByRole("link", { name: "9" }).click();
    await page.goBack();
    assert.deepEqual(await page.locator("#students tbody th").allTextContents(), [MARKUP, "9", "10"]);
  }));

test("a lost subtask has a failing test, with both answers", () =>
  withHtml(index, {}, async (page) => {
    await page.getByRole("link", { name: "9" }).click();
    assert.deepEqual(await page.locator("#lost h3").allTextContents(), ["Step limit"]);
    assert.equal(await page.locator("#lost p").textContent(), "Your program says 256. The answer is Impossible.");
  }));

const report = join(folder, "report.html");
dungeon("check", "../data/bugs/tuning/table-sign.cpp", "-o", report, ...flags);
const student = join(folder, "marks", "students", "002-9.html");
/** A4, less its margins. */
const PAPER = { viewport: { width: 718, height: 1047 } };

for (const [name, options, media] of [
  ["a phone", PHONE, "screen"],
  ["paper", PAPER, "print"],
]) {
  test(`on ${name} the changed characters show, and nothing is cut off or too small to read`, async () => {
    for (const html of [report, student]) {
      await withHtml(html, options, async (page) => {
        await page.emulateMedia({ media });
        assert.ok(await page.locator("#patch mark").first().isVisible());
        assert.deepEqual(await cutOff(page, "#patch mark, pre, svg, table"), []);
        assert.ok((await smallestText(page)) >= 9, html);
        assert.ok(!(await page.locator("main").innerText()).includes("`"));
      });
    }
  });
}

test("the page of one check leads with the line, and steps through both searches", () =>
  withHtml(report, PHONE, async (page) => {
    assert.match((await page.locator("section").first().locator("pre .marked").allTextContents()).join(), /int dy/);
    assert.ok((await page.locator(".frame:visible tr.marked").count()) > 0);
    await page.locator(".stepper label").first().click();
    assert.equal(await page.locator(".frame:visible").count(), 1);
  }));
