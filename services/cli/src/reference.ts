import type { Option } from "commander";
import type { Definition } from "./definitions/definition.ts";
import type { Group } from "./definitions/index.ts";

const PREFACE = `# The \`chancery\` command

<!-- Generated from services/cli/src/definitions by \`npm run docs\`. Edit those, not this page. -->

A flag is also an environment variable, and the flag wins. Those that say what an order does have none, so that a stray
variable cannot change one. A switch's variable turns it on with \`1\`, \`true\`, \`yes\` or \`on\`. Output has colour only
on a terminal, and never with \`NO_COLOR\` set.

| Exit status | Meaning |
|---|---|
| 0 | Fine |
| 1 | It found a problem |
| 2 | It could not run, and one line on standard error says why |`;

/** Angle brackets outside code would be read as HTML. */
const prose = (text: string) => text.replace(/`[^`]*`|</g, (found) => (found === "<" ? "\\<" : found));

const row = (...cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

const nameOf = ({ usage }: Definition) => usage.replace(/ [<[].*/, "");

function flagRow({ flags, envVar, mandatory, defaultValue, description, argChoices }: Option): string {
  const choices = argChoices ? ` (${argChoices.map((choice) => `\`${choice}\``).join(", ")})` : "";
  const byDefault = defaultValue === undefined ? "" : `\`${defaultValue}\``;
  return row(
    `\`${flags}\``,
    envVar ? `\`${envVar}\`` : "",
    mandatory ? "required" : byDefault,
    prose(description) + choices,
  );
}

const section = (definition: Definition): string[] => [
  `### ${nameOf(definition)}`,
  `\`chancery ${definition.usage}\``,
  prose(definition.details),
  ["| Flag | Variable | Default | Meaning |", "|---|---|---|---|", ...definition.flags.map(flagRow)].join(
    "\n",
  ),
  `\`\`\`sh\n${definition.example}\n\`\`\``,
];

/** The text of docs/cli.md. */
export function referenceOf(groups: readonly Group[]): string {
  const index = groups
    .flatMap(({ definitions }) => definitions)
    .map((one) => row(`[\`${nameOf(one)}\`](#${nameOf(one).replaceAll(" ", "-")})`, prose(one.summary)));
  const blocks = [
    PREFACE,
    ["| Command | Use it to |", "|---|---|", ...index].join("\n"),
    ...groups.flatMap(({ title, definitions }) => [`## ${title}`, ...definitions.flatMap(section)]),
  ];
  return `${blocks.join("\n\n")}\n`;
}
