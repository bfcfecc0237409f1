import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** A directory laid out as a Kubernetes TLS Secret, or named files, which win over the directory's. */
export interface TlsLocation {
  readonly dir?: string | undefined;
  readonly cert?: string | undefined;
  readonly key?: string | undefined;
  readonly ca?: string | undefined;
}

const NAMES = { cert: "tls.crt", key: "tls.key", ca: "ca.crt" } as const;

export type Part = keyof typeof NAMES;

export interface WrittenFile {
  readonly path: string;
  readonly bytes: Buffer;
}

export type WrittenFiles = { readonly [P in Part]: WrittenFile | undefined } & { readonly digest: string };

export const pathOf = (location: TlsLocation, part: Part): string | undefined =>
  location[part] ?? (location.dir === undefined ? undefined : join(location.dir, NAMES[part]));

export const pathsOf = (location: TlsLocation): string[] =>
  (["cert", "key", "ca"] as const).flatMap((part) => pathOf(location, part) ?? []);

export async function readFiles(location: TlsLocation): Promise<WrittenFiles> {
  // In turn, so that the same fault always gives the same error.
  const cert = await readPart(location, "cert");
  const key = await readPart(location, "key");
  const ca = await readPart(location, "ca");
  return { cert, key, ca, digest: digestOf([cert, key, ca].map((file) => file?.bytes.toString("base64"))) };
}

export const digestOf = (parts: readonly (string | undefined)[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex");

/** A directory may lack a part, or hold it empty, as cert-manager does with ca.crt. A named file may not. */
async function readPart(location: TlsLocation, part: Part): Promise<WrittenFile | undefined> {
  const path = pathOf(location, part);
  if (path === undefined) return undefined;
  const optional = location[part] === undefined;
  try {
    const bytes = await readFile(path);
    return optional && bytes.toString().trim() === "" ? undefined : { path, bytes };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (optional && code === "ENOENT") return undefined;
    throw new Error(`${path}: cannot read it (${code}); check the path and its permissions`);
  }
}
