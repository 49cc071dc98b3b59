// Drives the replay page, as a student and a lecturer would.

import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SAMPLE, SAMPLE_CELLS, dungeon, explained, folder } from "./binary.js";
import { LECTURE_HALL, PHONE, withHtml } from "./browser.js";
import { box, cells, isOnScreen, scrollsSideways, style, text } from "./looking.js";

function pageOf(name, map) {
  writeFileSync(join(folder, name), map);
  return explained([join(folder, name)]);
}

const sample = explained([SAMPLE]);
const forbidden = explained([SAMPLE, "--moves=NNWEN"]);
const large = pageOf("large.in", dungeon("generate", "--rows=200", "--cols=200", "--steps=181", "--seed=1", "--seconds=600"));
const wide = pageOf("wide.in", `3 256 ${"#".repeat(256)} #P${".".repeat(252)}H# ${"#".repeat(256)} NSEW`);
const tall = pageOf("tall.in", `256 3 ### #P# ${"#.# ".repeat(252)} #H# ### SNWE`);

/** Where the sentence says that the two are. */
async function said(page) {
  const named = [...(await text(page, "#sentence")).matchAll(/\((\d+,\d+)\)/g)];
  return `${named[0][1]} ${named[1][1]}`;
}

async function stopTheClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

test("buttons, keys and the slider move both figures", () =>
  withHtml(sample, {}, async (page) => {
    for (const [step, expected] of SAMPLE_CELLS.entries()) {
      if (step > 0) await page.click("#forward");
      assert.equal(await cells(page), expected);
    }
    assert.match(await text(page, "#sentence"), /They meet on one cell, \(3,2\)/);
    await page.click("#back");
    assert.equal(await cells(page), SAMPLE_CELLS[4]);
    for (const [key, step] of [["ArrowLeft", 3], ["Home", 0], ["ArrowLeft", 0], ["ArrowRight", 1], ["End", 5]]) {
      await page.keyboard.press(key);
      assert.equal(await cells(page), SAMPLE_CELLS[step]);
    }
    await page.fill("#slider", "2");
    await page.keyboard.press("ArrowRight");
    assert.equal(await cells(page), SAMPLE_CELLS[3]);
  }));

test("it plays, pauses, and stops at the end", () =>
  withHtml(sample, {}, async (page) => {
    await stopTheClock(page);
    await page.keyboard.press("Space");
    await page.clock.runFor(1500);
    await page.keyboard.press("Space");
    await page.clock.runFor(5000);
    assert.equal(await cells(page), SAMPLE_CELLS[2]);
    await page.click("#play");
    await page.clock.runFor(5000);
    assert.equal(await cells(page), SAMPLE_CELLS[5]);
    assert.equal(await text(page, "#play"), "Play");
  }));

test("the slowest speed leaves time to read", () =>
  withHtml(sample, {}, async (page) => {
    await stopTheClock(page);
    await page.selectOption("#speed", { index: 0 });
    await page.click("#play");
    await page.clock.runFor(4500);
    assert.equal(await cells(page), SAMPLE_CELLS[1]);
    await page.clock.runFor(1000);
    assert.equal(await cells(page), SAMPLE_CELLS[2]);
  }));

test("a forbidden step is the last frame, with the move, the cell and the rule", () =>
  withHtml(forbidden, {}, async (page) => {
    await page.fill("#slider", "3");
    assert.equal(await page.locator(".view .cross").count(), 0);
    await page.keyboard.press("End");
    assert.equal(await text(page, "#now h2"), "Step 4 of 4");
    assert.match(await text(page, "#sentence"), /cannot go east from \(2,3\).*into the lava at \(3,3\)/);
    assert.equal(await cells(page), SAMPLE_CELLS[3]);
    const [cross, lava] = [await box(page, ".view .cross"), await box(page, ".view .lava")];
    assert.ok(lava.left < cross.left && cross.right < lava.right && lava.top < cross.top && cross.bottom < lava.bottom);
    assert.deepEqual(await page.locator("#letters > *").allTextContents(), ["NNW", "E", "", "N"]);
  }));

test("rock that holds Helen is marked", () =>
  withHtml(sample, {}, async (page) => {
    for (const [step, marks] of [0, 1, 1, 0].entries()) {
      await page.fill("#slider", String(step));
      assert.equal(await page.locator(".view .held.Helen").count(), marks);
    }
  }));

test("the figure numbers its rows and columns, and draws a forbidden step", () =>
  withHtml(explained([SAMPLE, "--moves=NNWE"], "svg"), {}, async (page) => {
    const cross = await box(page, ".cross");
    const threes = await page.$$eval("text.faint", (all) =>
      all.filter((it) => it.textContent === "3").map((it) => it.getBoundingClientRect().toJSON()),
    );
    assert.ok(threes.some(({ left, right }) => cross.left < left && right < cross.right));
    assert.ok(threes.some(({ top, bottom }) => cross.top < top && bottom < cross.bottom));
  }));

test("Space presses a focused step button, which keeps the focus at the end", () =>
  withHtml(sample, {}, async (page) => {
    await page.focus("#forward");
    for (const step of [1, 2, 3, 4, 5, 5]) {
      await page.keyboard.press("Space");
      assert.deepEqual([await cells(page), await text(page, "#play")], [SAMPLE_CELLS[step], "Play"]);
    }
    assert.equal(await page.evaluate(() => document.activeElement.id), "forward");
  }));

test("a clicker moves one step, even on the slider", () =>
  withHtml(large, {}, async (page) => {
    await page.fill("#slider", "100");
    for (const [key, step] of [["PageDown", "101"], ["PageUp", "100"], ["PageUp", "99"]]) {
      await page.keyboard.press(key);
      assert.equal(await text(page, "#step"), step);
    }
  }));

test("after Back, the controls agree with the picture", () =>
  withHtml(large, {}, async (page) => {
    await page.fill("#slider", "100");
    await page.uncheck("#follow");
    await page.goto("about:blank");
    await page.goBack();
    assert.equal(await page.inputValue("#slider"), await text(page, "#step"));
    const isWhole = (await page.locator(".view .rows span").count()) === 200;
    assert.equal(await page.isChecked("#follow"), !isWhole);
  }));

test("a small phone shows the map, the sentence and the controls at once", async () => {
  for (const html of [sample, forbidden, large]) {
    await withHtml(html, PHONE, async (page) => {
      await page.keyboard.press("End");
      for (const part of [".view", "#sentence", "#controls"]) assert.ok(await isOnScreen(page, part), part);
      assert.ok(!(await scrollsSideways(page)));
    });
  }
});

test("a lecture hall's screen is filled, in large type, and Pause stays whole", () =>
  withHtml(sample, LECTURE_HALL, async (page) => {
    const [map, side] = [await box(page, ".view"), await box(page, "aside")];
    assert.ok((map.width + side.width) / 1920 > 0.85 && map.height / 1080 > 0.9);
    assert.ok(parseFloat(await style(page, "#sentence", "fontSize")) >= 28);
    await stopTheClock(page);
    await page.click("#play");
    const lines = await page.$eval("#play", (button) => {
      const range = new Range();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    });
    assert.deepEqual([await text(page, "#play"), lines], ["Pause", 1]);
  }));

for (const [name, html] of Object.entries({ "200×200": large, "3×256": wide, "256×3": tall })) {
  for (const screen of [PHONE, LECTURE_HALL]) {
    test(`the view follows both closely on ${name}, ${screen.viewport.width} pixels wide`, () =>
      withHtml(html, screen, async (page) => {
        const last = Number(await page.getAttribute("#slider", "max"));
        for (const step of [0, 1, 2, 3, 4, 5, 77, last]) {
          await page.fill("#slider", String(step));
          assert.equal(await cells(page), await said(page));
        }
        const [token, cell] = [await box(page, ".view .token"), await box(page, ".view .cols span")];
        assert.ok(cell.width >= 28 && token.width < cell.width);
        assert.ok(await isOnScreen(page, ".view:last-child"));
      }));
  }
}

test("each has a view while they are far apart, and they share one to meet", () =>
  withHtml(large, PHONE, async (page) => {
    for (const [key, views] of [["Home", 2], ["End", 1], ["Home", 2]]) {
      await page.keyboard.press(key);
      assert.equal(await page.locator(".view").count(), views);
    }
  }));

test("on the whole of a large map, neither hides the other", () =>
  withHtml(large, {}, async (page) => {
    await page.uncheck("#follow");
    for (let step = 175; step <= 181; step++) {
      await page.fill("#slider", String(step));
      const [paris, helen] = [await box(page, ".view .Paris .token"), await box(page, ".view .Helen .token")];
      const apart = (from, to) => (paris[from] + paris[to] - helen[from] - helen[to]) / 2;
      assert.ok(Math.hypot(apart("left", "right"), apart("top", "bottom")) >= paris.width * 0.9, `step ${step}`);
    }
  }));

test("lava stands out from floor in the dark", () =>
  withHtml(large, { colorScheme: "dark" }, async (page) => {
    await page.uncheck("#follow");
    // Relative luminance and its least ratio for graphics, as WCAG has them.
    const luminance = async (kind) => {
      const [red, green, blue] = (await style(page, `.view .${kind}`, "fill")).match(/\d+/g).map((it) => (it / 255) ** 2.2);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    assert.ok(((await luminance("lava")) + 0.05) / ((await luminance("floor")) + 0.05) > 3);
    assert.equal(await page.locator(".view .floor").count(), 1, "nothing veils it");
  }));

test("what is walked looks unlike what is ahead, and the legend explains both", () =>
  withHtml(sample, {}, async (page) => {
    await page.fill("#slider", "2");
    const [walked, ahead] = ["walked", "ahead"].map((part) => `.view .${part}.Paris`);
    const length = (trail) => page.$eval(trail, (path) => Math.round(path.getTotalLength()));
    assert.deepEqual([await length(walked), await length(ahead)], [2, 3]);
    const width = async (trail) => parseFloat(await style(page, trail, "strokeWidth"));
    assert.ok((await width(walked)) > 3 * (await width(ahead)));
    assert.match(await text(page, "#legend"), /walked so far.*still to walk.*rock: bars Paris/s);
  }));

test("a file name stays text, and a dungeon without a route has no controls", () => {
  const name = "<img src=x onerror=console.error(1)>.in";
  copyFileSync("../data/cases/walled-apart.in", join(folder, name));
  return withHtml(explained([join(folder, name)]), {}, async (page) => {
    assert.equal(await text(page, "header p"), name);
    assert.equal(await cells(page), "2,2 2,4");
    assert.equal(await page.locator("button, select, input").filter({ visible: true }).count(), 0);
  });
});

test("without JavaScript there is a map with numbered steps, and no controls", () =>
  withHtml(sample, { javaScriptEnabled: false }, async (page) => {
    assert.ok((await page.locator(".picture .lava").boundingBox()).width > 50);
    assert.ok(await page.locator(".picture").getByText("3,5").isVisible());
    assert.equal(await page.locator("button, select, input").filter({ visible: true }).count(), 0);
  }));

test("Space plays after a click, a step can be typed, and a reload keeps it", () =>
  withHtml(sample, {}, async (page) => {
    await page.click("#forward");
    await page.keyboard.press(" ");
    assert.equal(await text(page, "#play"), "Pause");
    await page.fill("#typed", "4");
    await page.keyboard.press("Enter");
    await page.waitForURL(/#4$/);
    await page.reload();
    assert.equal(await cells(page), SAMPLE_CELLS[4]);
  }));

test("Space plays from a typed step, in full-width digits too, and from the list of speeds", async () => {
  for (const typed of ["3 ", "３\u3000"]) {
    await withHtml(sample, {}, async (page) => {
      await page.click("#typed");
      await page.keyboard.type(typed);
      assert.deepEqual([await text(page, "#step"), await text(page, "#play")], ["3", "Pause"]);
      assert.notEqual(await page.evaluate(() => document.activeElement.id), "typed");
      await page.focus("#speed");
      await page.keyboard.press(" ");
      assert.equal(await text(page, "#play"), "Play");
    });
  }
});

test("a reload during fast play keeps the place", () =>
  withHtml(explained(["../../examples/record.in", "--max-steps=none"]), {}, async (page) => {
    await page.selectOption("#speed", { label: "fast" });
    await page.click("#play");
    await page.waitForFunction(() => Number(document.getElementById("step").textContent) >= 10);
    await page.reload();
    assert.ok(Number(await text(page, "#step")) >= 10);
  }));

test("on a phone the ring of a meeting holds both figures, however large the map", async () => {
  const large = join(folder, "large.in");
  writeFileSync(large, dungeon("generate", "--rows=20", "--cols=20", "--steps=30", "--seed=3"));
  for (const html of [sample, explained([large])]) {
    await withHtml(html, PHONE, async (page) => {
      await page.keyboard.press("End");
      const ring = await box(page, "#views .marks .ring");
      for (const person of ["Paris", "Helen"]) {
        const { left, right, top, bottom } = await box(page, `#views .actor.${person} .token`);
        assert.ok(ring.left < left && right < ring.right && ring.top < top && bottom < ring.bottom, person);
      }
    });
  }
});
