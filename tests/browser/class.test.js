// Drives the pages of a marked class. It needs gcc, and pdftotext to read what they print.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dungeon, folder } from "./binary.js";
import { PHONE, withHtml } from "./browser.js";
import { box, cutOff, isOnScreen, scrollsSideways, smallestText, style } from "./looking.js";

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
    for (const where of ["h1", "#source", "#patch .removed", "#problem"]) {
      assert.ok((await page.locator(where).textContent()).includes(MARKUP), where);
    }
    assert.equal(await page.locator("img, a").count(), 0);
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
    await page.click("#all summary");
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
        await page.click("#all summary");
        assert.ok(await page.locator("#patch mark").first().isVisible());
        assert.deepEqual(await cutOff(page, "#patch mark, pre:not(#source pre), svg, table"), []);
        assert.ok((await smallestText(page)) >= 9, html);
        assert.ok(!(await page.locator("main").innerText()).includes("`"));
      });
    }
  });
}

test("the page of one check leads with the line, and folds the rest away", () =>
  withHtml(report, PHONE, async (page) => {
    assert.match((await page.locator("section").first().locator("pre .marked").allTextContents()).join(), /int dy/);
    assert.match(await page.locator("#problem").innerText(), /Proved: .*Next: /s);
    assert.equal(await page.locator("#all figure:visible").count(), 0);
    await page.click("#all summary");
    assert.ok((await page.locator("#all figure:visible").count()) > 1);
  }));

/** The text of each sheet. */
async function printed(page) {
  const file = join(folder, "printed.pdf");
  await page.pdf({ path: file, format: "A4" });
  return execFileSync("pdftotext", ["-layout", file, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

const school = join(folder, "school");
const numbers = Array.from({ length: 70 }, (_, nth) => 2026001 + nth);
mkdirSync(school);
writeFileSync(join(school, "2026001.cpp"), readFileSync("../data/bugs/tuning/table-sign.cpp"));
writeFileSync(join(school, "2026002.rar"), "Rar!");
writeFileSync(join(school, "2026003.c"), right.replace("Impossible", "impossible"));
writeFileSync(join(folder, "list.csv"), `number,name\n${numbers.map((it) => `${it},Pupil${it % 100}\n`).join("")}`);
dungeon("grade", school, "-o", join(folder, "listed"), "--roster", join(folder, "list.csv"), "--cases=20", "--quick");
const listed = join(folder, "listed", "index.html");
const pageOf = (nth) => join(folder, "listed", "students", `00${nth}-Pupil${nth}.html`);

test("a student without marks is told what she can do", async () => {
  for (const nth of [2, 4]) {
    await withHtml(pageOf(nth), {}, async (page) => {
      assert.match(await page.locator("#unmarked").innerText(), /Hand in the source file/);
      assert.doesNotMatch(await page.locator("main").innerText(), /marks\.xlsx|mark again/);
    });
  }
});

test("each printed sheet has her number and name, the folded part is there, and the colours are light", () =>
  withHtml(pageOf(1), { colorScheme: "dark" }, async (page) => {
    const sheets = await printed(page);
    assert.ok(sheets.length > 1);
    sheets.forEach((sheet) => assert.match(sheet, /^\s*2026001 Pupil1/));
    const wrongSteps = await page.locator("figure > b").filter({ hasText: /^Before$/ }).count();
    assert.equal(sheets.join().match(/\bBefore\b/g).length, wrongSteps);
    await page.emulateMedia({ media: "print" });
    assert.equal(await style(page, "body", "backgroundColor"), "rgb(255, 255, 255)");
    assert.equal(await style(page, "#lost .test", "breakInside"), "avoid");
  }));

test("late in a long search the program's own tree shows its last levels, and where it goes wrong", () => {
  const [source, html] = ["late.c", "late.html"].map((name) => join(folder, name));
  writeFileSync(source, right.replace("if (map[helen] == '#')", "if (map[helen] == '#' && next < 14)"));
  dungeon("check", source, "-o", html, "--cases=20", "--quick");
  return withHtml(html, {}, async (page) => {
    await page.click("#all summary");
    const tree = page.locator("#all .tree:visible").first();
    const texts = await tree.locator("text").allTextContents();
    const levels = texts.filter((text) => text.startsWith("Level ")).map((text) => Number(text.slice(6)));
    assert.ok(levels.length === 4 && levels[0] > 0, texts.join());
    assert.ok(texts.includes("it goes wrong here"), texts.join());
    assert.ok(!texts.some((text) => text.startsWith("seen:")), "we cannot know its seen set");
    assert.equal(await tree.locator(".card.current").count(), 1);
  });
});

test("a button copies a whole input", () =>
  withHtml(pageOf(1), { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    for (const where of ["#problem", "#lost"]) {
      await page.locator(`${where} .copy`).first().click();
      await page.locator(where).getByText("Copied").waitFor();
      assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^\d+ \d+\n[#!.PH\n]+[NSWE]{4}\n$/);
    }
  }));

test("on a phone the lines of the source stay lines, and no excerpt is shown twice", () =>
  withHtml(pageOf(1), PHONE, async (page) => {
    const heights = await page.$$eval("#source pre > span", (lines) => lines.map((it) => it.clientHeight));
    assert.ok(Math.max(...heights) < 1.5 * Math.min(...heights));
    const quoted = await page.$$eval(":is(#problem, #all) pre.code > span", (lines) => lines.map((it) => it.dataset.margin));
    assert.deepEqual(quoted, [...new Set(quoted)]);
    assert.equal(await page.locator("#patch").count(), 0);
  }));

test("a wrong word is quoted as the program prints it", () =>
  withHtml(pageOf(3), {}, async (page) => {
    const all = await page.locator(":is(#problem, #all)").allTextContents();
    assert.match(all.join(), /says "impossible"/);
    assert.doesNotMatch(all.join(), /says -1/);
  }));

test("the order of the class, ties included, outlasts a visit to a mistake and a student", () =>
  withHtml(listed, {}, async (page) => {
    const names = () => page.locator("#students tbody th").allTextContents();
    for (const name of ["Name", "Name", "Score"]) await page.getByRole("button", { name }).click();
    const sorted = await names();
    await page.getByRole("link", { name: "wrong-impossible-word" }).click();
    await page.locator("#students").getByRole("link", { name: "Pupil3", exact: true }).click();
    await page.goBack();
    await page.reload();
    assert.deepEqual(await names(), sorted);
  }));

test("every column can be reached, with the names still in view", async () => {
  await withHtml(listed, { viewport: { width: 1024, height: 768 } }, async (page) => {
    assert.deepEqual(await cutOff(page, ".wide"), []);
  });
  await withHtml(listed, PHONE, async (page) => {
    await page.locator("#students tbody tr:first-child td:last-child").scrollIntoViewIfNeeded();
    assert.ok(await isOnScreen(page, "#students tbody .name"));
    assert.ok((await box(page, "#students tbody td:last-child")).right <= PHONE.viewport.width);
  });
});

test("the printed class has headings on each sheet, and a lesson stays with its heading", () =>
  withHtml(listed, {}, async (page) => {
    const sheets = await printed(page);
    const withRows = sheets.filter((sheet) => /Pupil\d+ +0/.test(sheet));
    assert.ok(withRows.length > 1);
    withRows.forEach((sheet) => assert.match(sheet, /Name +Score/));
    assert.match(sheets.at(-1), /wrong-impossible-word.*The mistaken search/s);
  }));

test("the summary counts the failures without a name, and can be shown without names", () =>
  withHtml(listed, {}, async (page) => {
    assert.equal(await page.locator("#unnamed .number").innerText(), "1");
    await page.check("#no-names");
    assert.doesNotMatch(await page.locator("body").innerText(), /Pupil|2026/);
  }));
