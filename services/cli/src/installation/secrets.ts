// What each of the chart's Secrets holds. A key or a password that is there is never replaced.
import { randomBytes } from "node:crypto";
import { certificatesIn, type HubAuthority, readHubAuthority, type Usage } from "@chancery/certs";
import { EDGE_URI, standbyUri } from "@chancery/xds";
import { EDGE_USAGES, issueTlsFiles, STANDBY_USAGES } from "../authority/tls-files.ts";
import { AUTHORITY_KEYS, type KeyPairFiles, SEAL_KEYS } from "../key-files.ts";
import { type Entries, type Release, SECRET } from "./release.ts";

const LOGINS = ["nats", "redis-builder", "redis-edge", "redis-console", "console-read", "console-write"];
const LIFETIME_SECONDS = 365 * 86_400;

export interface HubKeys {
  readonly authority: HubAuthority;
  readonly sealKey: string;
}

/** NATS would read one that starts with a digit as a number. */
const newPassword = (): string => `p${randomBytes(24).toString("hex")}`;

function keepPair(release: Release, part: string, { publicFile, privateFile, generate }: KeyPairFiles) {
  return release.keepSecret(part, async (held) => {
    const [missing, ...alsoMissing] = [publicFile, privateFile].filter((file) => !held[file]);
    if (!missing) return {};
    if (alsoMissing.length === 0)
      throw new Error(`Secret ${release.nameOf(part)} lacks ${missing}, and has its other half; restore it`);
    if (await release.get(SECRET, "edge-tls")) {
      const [lost, witness] = [release.nameOf(part), release.nameOf("edge-tls")];
      throw new Error(
        `Secret ${lost} is missing from a hub that has been in use; restore it, or delete Secret ${witness} to get new keys`,
      );
    }
    const { publicKey, privateKey } = await generate();
    return { [publicFile]: publicKey, [privateFile]: Buffer.from(privateKey).toString() };
  });
}

export async function readHubKeys(release: Release): Promise<HubKeys> {
  async function entry(part: string, key: string) {
    const path = `Secret ${release.nameOf(part)}: ${key}`;
    const text = (await release.secret(part))[key];
    if (!text)
      throw new Error(`${path} is missing; wait for the hub's Job that runs \`chancery init-secrets\``);
    return { path, bytes: Buffer.from(text) };
  }
  return {
    authority: readHubAuthority(await entry("ca", "ca.crt"), await entry("ca", "ca.key")),
    sealKey: (await entry("seal", "seal.pub")).bytes.toString(),
  };
}

/** A new signer is no reason to renew: while the CA is replaced, the proxies must come to trust it first. */
function isDue({ "tls.crt": chain = "", "tls.key": key }: Entries, { trusted }: HubAuthority): boolean {
  const [leaf] = certificatesIn(Buffer.from(chain));
  if (!leaf || !key || !trusted.some(({ publicKey }) => leaf.verify(publicKey))) return true;
  const [from, to] = [Date.parse(leaf.validFrom), Date.parse(leaf.validTo)];
  return Date.now() > (from + to) / 2;
}

const tlsEntries = async (held: Entries, authority: HubAuthority, uri: string, usages: readonly Usage[]) =>
  isDue(held, authority)
    ? issueTlsFiles(authority, uri, usages, LIFETIME_SECONDS)
    : { "ca.crt": authority.trust };

export async function keepHubSecrets(release: Release): Promise<HubKeys> {
  await keepPair(release, "ca", AUTHORITY_KEYS);
  await keepPair(release, "seal", SEAL_KEYS);
  await release.keepSecret("logins", (held) =>
    Object.fromEntries(LOGINS.filter((login) => !held[login]).map((login) => [login, newPassword()])),
  );
  const keys = await readHubKeys(release);
  await release.keepSecret("edge-tls", (held) => tlsEntries(held, keys.authority, EDGE_URI, EDGE_USAGES));
  return keys;
}

/** All that a cluster is given: the public seal key, its NATS password, and its standby's certificate. */
export const keepClusterSecret = (release: Release, cluster: string, { authority, sealKey }: HubKeys) =>
  release.keepSecret(`cluster-${cluster}`, async (held) => ({
    "seal.pub": sealKey,
    nats: held.nats || newPassword(),
    ...(await tlsEntries(held, authority, standbyUri(cluster), STANDBY_USAGES)),
  }));
