// Runs `chancery watcher` once for each list of flags, all in this process.
import { createProgram } from "../../services/cli/dist/program.js";

process.setMaxListeners(0);
const run = (flags) => createProgram().parseAsync(["watcher", ...flags], { from: "user" });
await Promise.all(JSON.parse(process.argv[2]).map(run));
process.exit();
