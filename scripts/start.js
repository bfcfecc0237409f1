// npm start [-- --no-build]
import { prepare } from "./prepare.js";

await prepare({ build: !process.argv.includes("--no-build") });

const { runDemo } = await import("./demo/demo.ts");
process.exit(await runDemo());
