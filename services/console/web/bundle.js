// Bundles the page into ../dist/web, which the console serves.
import { build } from "esbuild";

await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: {
    console: "src/main.tsx",
    index: "index.html",
    icon: "icon.svg",
  },
  outdir: "../dist/web",
  loader: { ".html": "copy", ".svg": "copy" },
  bundle: true,
  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
  logLevel: "warning",
});
