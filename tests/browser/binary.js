// The binary, which DUNGEON names, and a folder for what it writes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

const DUNGEON = process.env.DUNGEON ?? "../../target/debug/dungeon";
export const SAMPLE = "../../examples/sample.in";
/** After each step of its route, as `cells` gives them. */
export const SAMPLE_CELLS = ["4,4 2,2", "3,4 2,2", "2,4 2,2", "2,3 3,2", "2,2 4,2", "3,2 3,2"];

export const folder = mkdtempSync(join(tmpdir(), "dungeon-page-"));
after(() => rmSync(folder, { recursive: true }));

export const installed = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

export function dungeon(...args) {
  const { status, stdout, stderr } = spawnSync(DUNGEON, args, { encoding: "utf8" });
  assert.ok(status === 0 || status === 1, stderr);
  return stdout;
}

let pictures = 0;

/** The path of what `explain` draws for these arguments. */
export function explained(args, ending = "html") {
  const path = join(folder, `picture-${++pictures}.${ending}`);
  dungeon("explain", ...args, "-o", path);
  return path;
}
