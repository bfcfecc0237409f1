import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { chown, mkdir, readFile, readlink, rename, rm, stat, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";

const FILES = ["tls.crt", "tls.key", "ca.crt"] as const;
const CURRENT = "..data";

export type TlsFolder = Readonly<Record<(typeof FILES)[number], string>>;

/**
 * Writes as kubelet mounts a Secret: each file is a link through `..data`, which is renamed into place. So the three
 * change in one step, and by the one means that Envoy notices. Other files in the folder are left alone.
 */
export async function writeTlsFolder(directory: string, files: TlsFolder): Promise<void> {
  const at = (...names: string[]) => join(directory, ...names);
  if (existsSync(at("ca.key"))) throw new Error(`${directory} holds a CA's key; write to another folder`);
  const held = await Promise.all(FILES.map((name) => readFile(at(name), "utf8").catch(() => undefined)));
  if (FILES.every((name, index) => files[name] === held[index])) return;

  const [version, previous] = [`..${randomUUID()}`, await readlink(at(CURRENT)).catch(() => "")];
  await mkdir(at(version), { recursive: true });
  try {
    for (const name of FILES)
      await writeFile(at(version, name), files[name], {
        mode: name === "tls.key" ? 0o600 : 0o644,
        flush: true,
      });
    // A renewal by root must leave the key readable by the folder's owner, as whom the proxy runs.
    const { uid, gid } = await stat(directory);
    if (process.getuid?.() === 0) await chown(at(version, "tls.key"), uid, gid);
    await link(version, at(CURRENT));
  } catch (error) {
    await rm(at(version), { recursive: true, force: true });
    throw error;
  }
  for (const name of FILES) {
    const target = join(CURRENT, name);
    if ((await readlink(at(name)).catch(() => "")) !== target) await link(target, at(name));
  }
  if (/^\.\.[0-9a-f-]{36}$/.test(previous)) await rm(at(previous), { recursive: true, force: true });
}

async function link(target: string, path: string): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await symlink(target, draft);
  await rename(draft, path);
}
