import { UnusableCredential } from "./unusable.ts";

/** The only hash that Envoy can check. */
const SHA = /^\{SHA\}[A-Za-z0-9+/]{27}=$/;
const USER = /^[^\p{Cc}\uFFFD]+$/u;

/** An htpasswd file as Envoy takes it: no comments, and each user once. As in nginx, a user's first line counts. */
export function normalHtpasswd(text: string): string {
  const hashes = new Map<string, string>();
  for (const [index, written] of text.split("\n").entries()) {
    const line = written.trim();
    if (line === "" || line.startsWith("#")) continue;
    const [user = "", hash] = line.split(":");
    if (!USER.test(user) || hash === undefined)
      throw new UnusableCredential(`line ${index + 1} is not user:hash; write the file with htpasswd -s`);
    if (!SHA.test(hash))
      throw new UnusableCredential(
        `line ${index + 1} has no {SHA} hash, and Envoy checks no other; set that password again with htpasswd -s`,
      );
    if (!hashes.has(user)) hashes.set(user, hash);
  }
  return Array.from(hashes, ([user, hash]) => `${user}:${hash}\n`).join("");
}
