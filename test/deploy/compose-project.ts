import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Json, repositoryRoot, tempDir, tools } from "../kit/index.ts";

/** docker-compose.yml as Compose reads it, with folders in place of its volumes. No engine is needed. */
export function loadProject() {
  const args = ["--file", join(repositoryRoot, "docker-compose.yml"), "config", "--format", "json"];
  const config: Json = JSON.parse(execFileSync(tools.path("docker-compose"), args, { encoding: "utf8" }));
  const { init } = config.services;

  const root = tempDir("compose");
  const volumes = join(root, init.working_dir);
  const folders = new Map<string, string>();
  for (const { type, source, target } of init.volumes) {
    if (type !== "volume") continue;
    folders.set(source, join(root, target));
    mkdirSync(join(root, target), { recursive: true });
  }

  return {
    config,
    runInit() {
      const [shell, script] = init.entrypoint;
      const mount = init.volumes.find(({ target }: Json) => script.startsWith(target));
      const PATH = `${join(repositoryRoot, "node_modules/.bin")}:${process.env.PATH}`;
      const env = { PATH, OWNER: `${process.getuid?.()}` };
      execFileSync(shell, [script.replace(mount.target, mount.source)], { cwd: volumes, env });
    },
    /** A new folder with a copy of all that is mounted in a service's container. */
    filesOf(service: string): string {
      const files = tempDir(service);
      for (const { source, target } of config.services[service].volumes ?? []) {
        cpSync(folders.get(source) ?? source, join(files, target), { recursive: true });
      }
      return files;
    },
  };
}
