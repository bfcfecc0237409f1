import { Command } from "commander";
import type { Definition } from "./definitions/definition.ts";
import { groups } from "./definitions/index.ts";
import { RELEASE } from "./release.ts";

export function createProgram(): Command {
  const program = new Command("chancery")
    .description("A control plane for Envoy fleets in many Kubernetes clusters.")
    .version(RELEASE)
    .exitOverride()
    // A suggestion would otherwise take a second line.
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll("\n", " ")}\n`) })
    .addHelpText("after", "\nExit status: 0 fine, 1 found a problem, 2 could not run.");

  for (const { title, definitions } of groups()) {
    program.commandsGroup(`${title}:`);
    for (const definition of definitions) addCommand(program, definition);
  }
  for (const parent of program.commands) if (parent.commands.length > 0) refuseUnknownCommands(parent);
  return program.commandsGroup("Learn more:").helpCommand(true);
}

/** Where a command runs by itself too, as `certs` does, Commander takes a misspelt subcommand for an argument. */
function refuseUnknownCommands(parent: Command): void {
  const names = parent.commands.map((command) => command.name()).join(", ");
  parent.allowExcessArguments().hook("preAction", (_, running) => {
    const [word] = running.args;
    if (running === parent && word !== undefined)
      parent.error(`error: unknown command '${parent.name()} ${word}'; choose one of ${names}`);
  });
}

/** A usage such as "certs renew" goes under the command of its first word, which is made if none came before. */
function addCommand(program: Command, { usage, summary, details, flags, example, load }: Definition): void {
  const [first = "", ...rest] = usage.split(" ");
  const parent =
    program.commands.find((command) => command.name() === first) ??
    (/^[a-z]/.test(rest[0] ?? "") && program.command(first).summary(summary));
  const command = parent ? parent.command(rest.join(" ")) : program.command(usage);
  command.summary(summary).description(details);
  for (const option of flags) command.addOption(option);
  command.addHelpText("after", `\nExample:\n  ${example}`).action(async () => {
    process.exitCode = await (await load()).run(command.optsWithGlobals() as never, command.args);
  });
}
