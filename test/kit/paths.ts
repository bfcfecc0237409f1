import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { atExit } from "./at-exit.ts";

export const repositoryRoot = resolve(fileURLToPath(import.meta.url), "../../..");

/** A new empty directory, removed when this process ends. */
export function tempDir(label = "test"): string {
  const dir = mkdtempSync(join(tmpdir(), `chancery-${label}-`));
  atExit(() => removeDir(dir));
  return dir;
}

export function removeDir(dir: string): void {
  rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}
