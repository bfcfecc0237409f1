// Joins the workspaces into dist/, which is what the package and the image run. Other packages stay imports.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const at = (path) => new URL(`../${path}`, import.meta.url);
const { dependencies } = JSON.parse(readFileSync(at("package.json"), "utf8"));

rmSync(at("dist"), { recursive: true, force: true });
await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: { chancery: "../services/cli/src/main.ts" },
  outdir: "../dist",
  bundle: true,
  // A command loads only its own part, which keeps `--help` quick.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  conditions: ["chancery-src"],
  external: Object.keys(dependencies),
  keepNames: true,
  logLevel: "warning",
});
cpSync(at("services/console/dist/web"), at("dist/web"), { recursive: true });
cpSync(at("proto/dist/whole-descriptor.json"), at("dist/whole-descriptor.json"));
