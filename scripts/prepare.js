// Plain JavaScript with no dependencies: on a fresh clone this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const stamp = join(root, "node_modules/.lockfile-sha256");

/** Installs and builds what is needed, then lets this process import TypeScript. Exits on failure. */
export async function prepare({ build = true } = {}) {
  install();
  if (build) npm("run", "build");
  const { register } = await import("tsx/esm/api");
  register();
}

function install() {
  const lockfile = readFileSync(join(root, "package-lock.json"), "utf8");
  const hash = createHash("sha256").update(lockfile).digest("hex");
  if (readIfPresent(stamp) === hash) return;
  if (!alreadyInstalled(JSON.parse(lockfile).packages)) npm("ci", "--include=dev", "--no-audit", "--no-fund");
  writeFileSync(stamp, hash);
}

/** After an `npm install` the lockfile is new but node_modules matches it, as npm's own record shows. */
function alreadyInstalled(locked) {
  const record = readIfPresent(join(root, "node_modules/.package-lock.json"));
  if (!record) return false;
  const installed = JSON.parse(record).packages;
  return Object.entries(locked)
    .filter(([path]) => path.includes("node_modules/"))
    .every(([path, { version, optional }]) =>
      installed[path] ? installed[path].version === version : optional,
    );
}

function readIfPresent(file) {
  return existsSync(file) ? readFileSync(file, "utf8") : undefined;
}

function npm(...args) {
  const { status } = spawnSync("npm", args, { cwd: root, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`\`npm ${args.join(" ")}\` failed`);
  process.exit(status ?? 1);
}
