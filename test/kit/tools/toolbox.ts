import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { removeDir, repositoryRoot } from "../paths.ts";
import { catalog, type Tool } from "./catalog.ts";
import { onPath } from "./on-path.ts";

export interface ToolboxOptions {
  cache: string;
  env: NodeJS.ProcessEnv;
  report(line: string): void;
}

/** Finds each tool by its environment variable, else on PATH if recent enough, else in the cache. */
export class Toolbox<Name extends string> {
  readonly #tools: Record<Name, Tool>;
  readonly #options: ToolboxOptions;

  constructor(tools: Record<Name, Tool>, options: ToolboxOptions) {
    this.#tools = tools;
    this.#options = options;
  }

  find(name: Name): string | undefined {
    // A mistyped variable must not quietly test some other build.
    const chosen = this.#options.env[variableFor(name)];
    if (chosen) return ifExists(resolve(chosen));
    return this.#recentOnPath(name) ?? ifExists(join(this.#folder(name), this.#tools[name].file));
  }

  /** As `find`, but throws an error that says how to get a missing tool. */
  path(name: Name): string {
    const found = this.find(name);
    if (!found) throw new Error(this.howToGet(name));
    return found;
  }

  /** As `path`, but installs the pinned version of a missing tool. */
  fetch(name: Name): string {
    const found = this.find(name);
    if (found) return found;
    if (this.#options.env[variableFor(name)] || this.#missingClients(name).length > 0) {
      throw new Error(this.howToGet(name));
    }
    this.#install(name);
    return this.path(name);
  }

  howToGet(name: Name): string {
    const variable = variableFor(name);
    const chosen = this.#options.env[variable];
    if (chosen) return `${variable} names ${chosen}, which does not exist: correct it or unset it`;
    const clients = this.#missingClients(name);
    const first = clients.length > 0 ? `install ${clients.join(" and ")}, then ` : "";
    const { version } = this.#tools[name];
    return `${name} is missing: ${first}run \`npm test\` to fetch ${version}, or set ${variable} to its path`;
  }

  /** The folder gets its name last, so an interrupted install is never taken for a finished one. */
  #install(name: Name): void {
    const { version, file, installer } = this.#tools[name];
    const folder = this.#folder(name);
    this.#options.report(`Fetching ${name} ${version} from ${installer.origin}`);
    mkdirSync(this.#options.cache, { recursive: true });
    const staging = mkdtempSync(`${folder}.partial-`);
    try {
      installer.install(staging);
      // Another run may have finished the same install meanwhile.
      if (existsSync(join(folder, file))) return;
      removeDir(folder);
      renameSync(staging, folder);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : cause;
      throw new Error(`Could not fetch ${name}: ${reason}. Set ${variableFor(name)} to use your own`, {
        cause,
      });
    } finally {
      removeDir(staging);
    }
  }

  #recentOnPath(name: Name): string | undefined {
    const rule = this.#tools[name].onPath;
    const program = onPath(name, this.#options.env);
    if (!rule || !program) return undefined;
    const { stdout } = spawnSync(program, rule.versionArgs, { encoding: "utf8", timeout: 10_000 });
    const version = stdout?.match(/\d+\.\d+\.\d+/)?.[0];
    return version && version.localeCompare(rule.atLeast, "en", { numeric: true }) >= 0 ? program : undefined;
  }

  #missingClients(name: Name): string[] {
    return this.#tools[name].installer.clients.filter((client) => !onPath(client, this.#options.env));
  }

  #folder(name: Name): string {
    return join(this.#options.cache, `${name}-${this.#tools[name].version}`);
  }
}

function variableFor(name: string): string {
  return `CHANCERY_TEST_${name.toUpperCase().replaceAll("-", "_")}`;
}

function ifExists(path: string): string | undefined {
  return existsSync(path) ? path : undefined;
}

export const tools = new Toolbox(catalog, {
  cache: join(repositoryRoot, ".cache/tools"),
  env: process.env,
  report: console.error,
});
