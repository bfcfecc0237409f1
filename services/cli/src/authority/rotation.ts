// The steps of replacing the hub's CA. The files alone say how far it has got, a step that was cut short can be run
// again, and no step destroys a key.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { link, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createHubAuthority, type HubAuthority, isKeyOfAny } from "@chancery/certs";
import { readAuthorityFolder } from "@chancery/lifecycle";

const [BUNDLE, KEY, NEXT_KEY, OLD_KEY] = ["ca.crt", "ca.key", "ca.key.next", "ca.key.old"];

/** The last step that was taken, with the subject of the CA that does not sign. */
export type Rotation = { readonly authority: HubAuthority } & (
  | { readonly phase: "steady" }
  | { readonly phase: "added" | "switched"; readonly other: string }
);

export async function rotationIn(directory: string): Promise<Rotation> {
  const authority = await readAuthorityFolder(directory);
  for (const [phase, file] of [
    ["added", NEXT_KEY],
    ["switched", OLD_KEY],
  ] as const) {
    const path = join(directory, file);
    if (!existsSync(path) || !isKeyOfAny(await readFile(path), authority.trusted)) continue;
    return { authority, phase, other: (await readAuthorityFolder(directory, file)).subject };
  }
  return { authority, phase: "steady" };
}

/** Gives the new CA's subject. */
export async function addAuthority(directory: string, { trust }: HubAuthority): Promise<string> {
  for (const leftover of [NEXT_KEY, OLD_KEY]) await retire(directory, leftover);
  const { certificate, key } = await createHubAuthority();
  await writeFile(join(directory, NEXT_KEY), key.reveal(), { mode: 0o600, flag: "wx", flush: true });
  await replaceBundle(directory, trust + certificate);
  return (await readAuthorityFolder(directory, NEXT_KEY)).subject;
}

/** There is a ca.key at every moment, since builders follow it. */
export async function switchKeys(directory: string): Promise<void> {
  await retire(directory, OLD_KEY);
  await link(join(directory, KEY), join(directory, OLD_KEY));
  await rename(join(directory, NEXT_KEY), join(directory, KEY));
}

/** Gives the path of its key. */
export async function dropAuthority(directory: string, { trusted }: HubAuthority, subject: string) {
  await replaceBundle(directory, trusted.filter((one) => one.subject !== subject).join(""));
  return retire(directory, OLD_KEY);
}

async function retire(directory: string, file: string): Promise<string | undefined> {
  if (!existsSync(join(directory, file))) return undefined;
  const retired = join(directory, `${KEY}.retired-${randomBytes(4).toString("hex")}`);
  await rename(join(directory, file), retired);
  return retired;
}

async function replaceBundle(directory: string, bundle: string): Promise<void> {
  const draft = join(directory, `.${BUNDLE}.draft`);
  await rm(draft, { force: true });
  await writeFile(draft, bundle, { flush: true });
  await rename(draft, join(directory, BUNDLE));
}
