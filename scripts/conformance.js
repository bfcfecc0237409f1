// npm run conformance [-- FLAGS] [TEST...]; --help lists the flags.
import { prepare } from "./prepare.js";

const args = process.argv.slice(2);
await prepare({ build: !args.includes("--no-build") && !args.includes("--help") });

const { launch } = await import("../test/conformance/launch.ts");
process.exitCode = await launch(args);
