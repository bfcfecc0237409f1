// npm run soak [-- FLAGS]; --help lists them.
import { prepare } from "./prepare.js";

const args = process.argv.slice(2);
await prepare({ build: !args.includes("--no-build") && !args.includes("--help") });

const { launch } = await import("../test/faults/fleetwide/soak/launch.ts");
process.exitCode = await launch(args);
