// Headless Chromium, which CHROMIUM may name.

import assert from "node:assert/strict";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { installed } from "./binary.js";

export const PHONE = { viewport: { width: 375, height: 553 } };
export const LECTURE_HALL = { viewport: { width: 1920, height: 1080 } };

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? installed("chromium") });
after(() => browser.close());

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
