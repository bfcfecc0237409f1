#!/usr/bin/env node
import { CommanderError } from "commander";
import { EXIT } from "./exit.ts";
import { createProgram } from "./program.ts";
import { forTerminal } from "./text-log.ts";

// A closed pipe, as with `| head`, is the reader's choice.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.couldNotRun;
  } else {
    const { describeError } = await import("@chancery/telemetry");
    process.stderr.write(`error: ${forTerminal(describeError(error))}\n`);
    process.exitCode = EXIT.couldNotRun;
  }
}

// A part that did not stop in time must not keep the process alive.
await Promise.all(
  [process.stdout, process.stderr].map((out) => new Promise((flushed) => out.write("", flushed))),
);
process.exit();
