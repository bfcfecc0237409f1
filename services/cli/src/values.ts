// Each reads one flag's value, or throws a line that names the flag and the cure.
import { readFile, stat } from "node:fs/promises";
import { type Address, parseAddress, readCredential, type TlsLocation } from "@chancery/lifecycle";
import { isDnsLabel, isFleetName } from "@chancery/model";

function reject(flag: string, text: string, cure: string): never {
  throw new Error(`${flag} ${JSON.stringify(text)}: ${cure}`);
}

export const addressIn = (flag: string, text: string): Address =>
  parseAddress(text) ?? reject(flag, text, "write HOST:PORT, such as 127.0.0.1:18000 or [::1]:18000");

export function edgeAddressIn(flag: string, text: string): Address {
  const address = addressIn(flag, text);
  if (address.port === 0) throw new Error(`${flag}: give the port that the edge listens on, not 0`);
  return address;
}

export const portIn = (flag: string, text: string): number =>
  /^\d{1,5}$/.test(text) && Number(text) <= 65535
    ? Number(text)
    : reject(flag, text, "write a port from 0 to 65535");

export const clusterIn = (text: string): string =>
  isDnsLabel(text)
    ? text
    : reject("--cluster", text, "use up to 63 lower-case letters, digits and inner hyphens");

export const fleetIn = (text: string): string =>
  isFleetName(text)
    ? text
    : reject("--fleet", text, "write a fleet's name in lower case, such as <cluster>.<namespace>.<gateway>");

const MILLISECONDS_IN: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const LONGEST_MS = 24 * 3_600_000;

/** Milliseconds, from a duration as kubectl takes it. */
export function durationIn(flag: string, text: string): number {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
  const total = parts.reduce(
    (sum, [, amount, unit = ""]) => sum + Number(amount) * (MILLISECONDS_IN[unit] ?? 0),
    0,
  );
  return parts.map(([part]) => part).join("") === text && total >= 1 && total <= LONGEST_MS
    ? Math.round(total)
    : reject(flag, text, "write a duration of up to 24h with its unit, such as 500ms, 90s or 1m30s");
}

export function percentIn(flag: string, text: string): number {
  const percent = /^\d+(\.\d{1,2})?%$/.test(text) ? Number.parseFloat(text) : 0;
  return percent > 0 && percent <= 100
    ? percent
    : reject(flag, text, "write a percentage above 0% and up to 100%, such as 95% or 99.5%");
}

/** The text is not quoted back, since a URL may hold a password. */
export function urlIn(flag: string, text: string, schemes: readonly string[]): string {
  const isSound = (url: string) =>
    URL.canParse(url) && schemes.includes(new URL(url).protocol.slice(0, -1)) && new URL(url).host;
  // Otherwise a part of the password would be taken for the host, and logged.
  if (text.split(",").some((url) => /:\/\/.*[/?#].*@|%(?![0-9a-f]{2})/i.test(url)))
    throw new Error(`${flag}: percent-encode the password in the URL, or give it in a file`);
  if (text.split(",").every(isSound)) return text;
  throw new Error(
    `${flag}: write a URL such as ${schemes.map((scheme) => `${scheme}://HOST:PORT`).join(" or ")}`,
  );
}

/** A source outlasts a path that goes away, but one that is absent at the start is a typing mistake. */
export async function pathIn(flag: string, path: string, kind: "file" | "directory"): Promise<string> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) =>
    reject(flag, path, `cannot read it (${error.code}); name a ${kind}`),
  );
  return found.isDirectory() === (kind === "directory") ? path : reject(flag, path, `name a ${kind}`);
}

/** What `tlsFlags(prefix)` declares. */
export type TlsFlags<Prefix extends string = ""> = {
  readonly [Part in "Dir" | "Cert" | "Key" | "Ca" as Prefix extends ""
    ? `tls${Part}`
    : `${Prefix}Tls${Part}`]?: string;
};

/** Undefined if none of the family is given. */
export async function tlsIn<Prefix extends string>(
  prefix: Prefix,
  flags: TlsFlags<NoInfer<Prefix>>,
): Promise<TlsLocation | undefined> {
  const stem = prefix ? `--${prefix}-tls` : "--tls";
  const given: Partial<Record<string, string>> = flags as object;
  const [dir, cert, key, ca] = ["Dir", "Cert", "Key", "Ca"].map(
    (part) => given[prefix ? `${prefix}Tls${part}` : `tls${part}`],
  );
  if (dir !== undefined) await pathIn(`${stem}-dir`, dir, "directory");
  else if (cert !== undefined && key === undefined) reject(`${stem}-cert`, cert, `give ${stem}-key too`);
  else if (key !== undefined && cert === undefined) reject(`${stem}-key`, key, `give ${stem}-cert too`);
  return (dir ?? cert ?? ca) === undefined ? undefined : { dir, cert, key, ca };
}

export async function keyIn<Key>(
  flag: string,
  file: string,
  parse: (pem: string) => Promise<Key>,
): Promise<Key> {
  const pem = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) =>
    reject(flag, file, `cannot read it (${error.code}); \`chancery init --out DIRECTORY\` makes the keys`),
  );
  return parse(pem).catch((error: Error) => reject(flag, file, error.message));
}

/** The path of a file that holds a credential now. Its user reads it again, so that it can rotate. */
export async function credentialFileIn(flag: string, file: string | undefined): Promise<string | undefined> {
  if (file === undefined) return undefined;
  await readCredential(file).catch((cause) => {
    throw new Error(flag, { cause });
  });
  return file;
}

/** The token is never quoted back. */
export async function tokenIn(flag: string, file: string | undefined): Promise<string | undefined> {
  if (file === undefined) return undefined;
  const cure = "`openssl rand -hex 32` makes one";
  const text = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) =>
    reject(flag, file, `cannot read it (${error.code}); name a file that holds a token: ${cure}`),
  );
  return /^[!-~]{16,}$/.test(text.trim())
    ? text.trim()
    : reject(flag, file, `a token is 16 or more printable ASCII characters with no space; ${cure}`);
}

export const traceUrlIn = (text: string | undefined): string | undefined =>
  text === undefined || /^https?:\/\/\S*\{traceId\}\S*$/.test(text)
    ? text
    : reject("--trace-url", text, "write a URL such as http://localhost:16686/trace/{traceId}");
