import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { createProgram } from "../../services/cli/src/program.ts";
import { repositoryRoot } from "../kit/paths.ts";

const PAGES = [
  ...["README.md", "CONTRIBUTING.md", "SECURITY.md"].filter((page) => existsSync(join(repositoryRoot, page))),
  ...readdirSync(join(repositoryRoot, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** A fenced block, which in a list is indented. */
const BLOCK = /^ *```(?<language>\w*)\n(?<body>.*?)^ *```$/gms;
const LINK = /\]\(([^\s)]+)[^)]*\)|^\[[^\]]+\]: +(\S+)/gm;
/** A comment, an operator, or a word, whose quoted parts and `$(...)` may hold spaces. */
const SHELL_TOKEN = /#.*|\d?[<>]+|[|&;]+|(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\([^)]*\)|[^\s<>|&;])+/g;

const program = createProgram();
const read = (page: string) => readFileSync(resolve(repositoryRoot, page), "utf8");

/** As GitHub makes them: a repeated heading gets `-1`, `-2` and so on. */
function anchorsOf(text: string): string[] {
  const slugs = Array.from(text.replace(BLOCK, "").matchAll(/^#+ (.*)$/gm), ([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/\]\([^)]*\)|[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier ? `${slug}-${earlier}` : slug;
  });
}

function brokenLinks(page: string, text = read(page)): string[] {
  const prose = text.replace(BLOCK, "").replace(/`[^`]*`/g, "code");
  return Array.from(prose.matchAll(LINK), ([, inline, reference]) => inline ?? reference ?? "")
    .filter((link) => !/^[a-z]+:/.test(link))
    .filter((link) => {
      const [path, anchor] = link.split("#").map(decodeURIComponent);
      const target = join(repositoryRoot, path ? join(dirname(page), path) : page);
      if (!existsSync(target)) return true;
      return !!anchor && target.endsWith(".md") && !anchorsOf(path ? read(target) : text).includes(anchor);
    });
}

/** The arguments of each `chancery` in a page's `sh` blocks. */
function invocationsIn(text: string): string[][] {
  return [...text.matchAll(BLOCK)]
    .filter(({ groups }) => groups?.language === "sh")
    .flatMap(({ groups }) => (groups?.body ?? "").replaceAll("\\\n", " ").split("\n"))
    .flatMap((line) => {
      const commands: string[][] = [[]];
      for (const token of line.match(SHELL_TOKEN) ?? []) {
        if (/^(#|\d?[<>]|[|&;])/.test(token)) commands.push([]);
        else commands.at(-1)?.push(token);
      }
      return commands;
    })
    .flatMap((words) => {
      const [name = "", ...args] = words.slice(words.findIndex((word) => !/^(\w+=|npx$)/.test(word)));
      return /^(.*bin\/)?chancery$/.test(name) ? [args] : [];
    });
}

function faultOf(args: string[]): string | undefined {
  let command = program;
  const words = [...args];
  for (let word = words.shift(); word !== undefined && word !== "--"; word = words.shift()) {
    if (word === "--help" || word === "-h") return undefined;
    if (/^-./.test(word)) {
      const [flag, value] = word.split("=");
      const option = command.options.find(({ long, short }) => flag === long || flag === short);
      if (!option) return `${command.name()} has no flag ${flag}`;
      if (option.long === "--version") return undefined;
      if (option.required && value === undefined && !words.shift()) return `${flag} needs a value`;
    } else if (command.commands.length > 0 && !(command === program && word === "help")) {
      const next = command.commands.find((child) => child.name() === word);
      if (!next) return `${command.name()} has no command ${word}`;
      command = next;
    }
  }
  return undefined;
}

const wrongCommands = (text: string) => invocationsIn(text).flatMap((args) => faultOf(args) ?? []);

describe.each(PAGES)("%s", (page) => {
  test("has no broken link or anchor", () => {
    expect(brokenLinks(page)).toEqual([]);
  });

  test("runs only commands and flags that exist", () => {
    expect(wrongCommands(read(page))).toEqual([]);
  });
});

describe("the checks themselves", () => {
  test("find a missing file and a missing anchor", () => {
    const text = [
      "## The `hub`'s file",
      "[a](#the-hubs-file) [b](../README.md) [c](cli.md#certs-renew) [d](https://example.com/#x) `[e](code)`",
      "[f](gone.md) [g](#gone) [a link over",
      "two lines](cli.md#gone)",
    ].join("\n");
    expect(brokenLinks("docs/cli.md", text)).toEqual(["gone.md", "#gone", "cli.md#gone"]);
  });

  test.each([
    ["chancery stats", ["chancery has no command stats"]],
    ["chancery certs revew default/shop", ["certs has no command revew"]],
    ["chancery ca add --ca-dir keys \\\n  --force", ["add has no flag --force"]],
    ["cat a | NO_COLOR=1 node_modules/.bin/chancery render - --dir=b &", ["render has no flag --dir"]],
    ["chancery history --fleet", ["--fleet needs a value"]],
    ['chancery certs block "$(openssl pkey -in a.key | cut -c-64)" --lift # or --not', []],
    ["chancery reload-agent --tls-dir /tls -- nginx -s reload", []],
    ["chancery certs -o json | jq -r .", []],
    ["helm install chancery deploy/chart --wait", []],
  ])("judge %j", (line, faults) => {
    expect(wrongCommands(`\`\`\`sh\n${line}\n\`\`\`\n`)).toEqual(faults);
  });
});
