// npm test [-- [--no-build] VITEST_ARGUMENTS]
import { prepare } from "./prepare.js";

const args = process.argv.slice(2);
await prepare({ build: !args.includes("--no-build") });

const { runTests } = await import("./run-tests.ts");
process.exitCode = await runTests(args.filter((arg) => arg !== "--no-build"));
