import { chmodSync, chownSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Json } from "../json.ts";
import { removeDir } from "../paths.ts";
import { entriesOf, fieldOf, type Sources } from "./environment.ts";
import { CAN_CHANGE_USER } from "./jail.ts";

interface File {
  path: string;
  content: Buffer;
  mode: number;
}

/** A Pod's volume as kubelet writes it: each name is a link through `..data`, which is swapped in one step. */
export class Volume {
  readonly dir: string;
  readonly writable: boolean;
  readonly #spec: Json;
  #files: File[] | undefined;
  #generation = 0;

  constructor(spec: Json, dir: string) {
    this.#spec = spec;
    this.dir = dir;
    this.writable = "emptyDir" in spec;
    mkdirSync(dir, { recursive: true });
    chmodSync(dir, 0o777);
  }

  /** Throws, and keeps what it holds, while something that it needs is missing. */
  refresh(pod: Json, sources: Sources): void {
    if (this.writable) return;
    const files = filesOf(this.#spec, pod, sources);
    if (isDeepStrictEqual(files, this.#files)) return;

    const next = `..${++this.#generation}`;
    mkdirSync(join(this.dir, next));
    for (const file of files) write(join(this.dir, next), file, pod.spec.securityContext?.fsGroup);
    symlinkSync(next, join(this.dir, "..data_tmp"));
    renameSync(join(this.dir, "..data_tmp"), join(this.dir, "..data"));

    const [before, after] = [topNames(this.#files ?? []), topNames(files)];
    for (const name of after) if (!before.has(name)) symlinkSync(join("..data", name), join(this.dir, name));
    for (const name of before) if (!after.has(name)) rmSync(join(this.dir, name));
    removeDir(join(this.dir, `..${this.#generation - 1}`));
    this.#files = files;
  }
}

function filesOf(volume: Json, pod: Json, sources: Sources): File[] {
  const settings = volume.projected ?? volume.secret ?? volume.configMap ?? volume.downwardAPI;
  if (!settings) throw new Error(`the pod runner has no volumes such as ${volume.name}`);

  return (volume.projected?.sources ?? [volume]).flatMap(({ secret, configMap, downwardAPI }: Json) => {
    const source = secret ? { name: secret.secretName, ...secret } : (configMap ?? downwardAPI);
    if (!source) throw new Error(`the pod runner cannot project a part of ${volume.name}`);
    const entries = downwardAPI
      ? new Map()
      : entriesOf(secret ? "secrets" : "configMaps", source, pod, sources);
    const items = source.items ?? [...entries.keys()].map((key) => ({ key, path: key }));
    return items.flatMap(({ key, fieldRef, path, mode = settings.defaultMode }: Json) => {
      const content = fieldRef ? Buffer.from(fieldOf(pod, fieldRef.fieldPath)) : entries.get(key);
      if (!content && !source.optional) throw new Error(`${source.name} has no key ${key}`);
      return content ? [{ path, content, mode }] : [];
    });
  });
}

function write(dir: string, { path, content, mode }: File, group: number | undefined): void {
  const file = join(dir, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  chmodSync(file, group === undefined ? mode : mode | 0o440);
  if (group !== undefined && CAN_CHANGE_USER) chownSync(file, 0, group);
}

function topNames(files: File[]): Set<string> {
  return new Set(files.map(({ path }) => path.replace(/\/.*/, "")));
}
