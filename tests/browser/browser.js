// Headless Chromium, and the binary. DUNGEON and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const DUNGEON = process.env.DUNGEON ?? "../../target/debug/dungeon";

export const dungeon = (...args) => execFileSync(DUNGEON, args, { encoding: "utf8" });
export const folder = mkdtempSync(join(tmpdir(), "dungeon-page-"));
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens a file, and fails if it logs an error or asks for anything else. */
export async function withHtml(html, options, use) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  await page.goto(pathToFileURL(html).href);
  await use(page);
  assert.deepEqual(problems, []);
  await page.close();
}
