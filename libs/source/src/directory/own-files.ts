import { randomUUID } from "node:crypto";
import { renameSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashOf } from "@chancery/model";
import { stringify } from "yaml";
import type { ObjectName } from "../objects.ts";

/** Hidden, so that it is not read as manifests. */
export const STATUS_DIRECTORY = ".status";
export const GENERATED_DIRECTORY = "generated";

/** File systems allow 255 bytes, and an object's name alone may have 253. */
const MAX_NAME_LENGTH = 200;

/** `<kind>/<namespace>/<name>.yaml`. */
export function fileNameOf(kind: string, { namespace, name }: ObjectName): string {
  if ([namespace, name].some((part) => /^\.|[/\\]/.test(part))) {
    throw new Error(`${JSON.stringify(`${namespace}/${name}`)} cannot be the name of a ${kind}`);
  }
  const short = name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}_${hashOf(name)}` : name;
  return [kind, namespace, `${short}.yaml`].filter(Boolean).join("/");
}

interface WriteOptions {
  readonly mode?: number;
  /** It is on the disk before it has its name. */
  readonly flush?: boolean;
  /** Runs just before the file is replaced, with nothing in between, and throws to leave it. */
  check?(): void;
}

/** A reader sees the old document or the new one, never a part. */
export async function replaceFile(path: string, document: object, options: WriteOptions = {}): Promise<void> {
  const { check, ...how } = options;
  const draft = join(dirname(path), `.${randomUUID()}.draft`);
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, stringify(document, { aliasDuplicateObjects: false, lineWidth: 0 }), how);
    check?.();
    renameSync(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
}
