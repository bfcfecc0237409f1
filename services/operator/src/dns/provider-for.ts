import type { Dns01 } from "@chancery/model";
import { type Keyring, readCredential } from "../remote/credentials.ts";
import { Cloudflare } from "./cloudflare.ts";
import type { AddressBook, DnsProvider } from "./provider.ts";
import { Rfc2136 } from "./rfc2136.ts";

export interface ProviderSurroundings extends Keyring {
  readonly cloudflareApi: string;
  readonly signal: AbortSignal;
  readonly now: () => number;
}

/** The provider that a spec names at `field`, if it names one. */
export async function providerFor(
  { rfc2136, cloudflare }: Pick<Dns01, "rfc2136" | "cloudflare">,
  field: string,
  surroundings: ProviderSurroundings,
): Promise<(DnsProvider & AddressBook) | undefined> {
  const { cloudflareApi, signal, now } = surroundings;
  if (cloudflare) {
    const token = await readCredential(surroundings, `${field}.cloudflare`, cloudflare.secretRef, "token");
    return new Cloudflare({ api: cloudflareApi, token, signal, now });
  }
  if (!rfc2136) return undefined;
  const { server, keyName, algorithm, secretRef } = rfc2136;
  const secret = await readCredential(surroundings, `${field}.rfc2136`, secretRef, "key");
  return new Rfc2136({ server, key: { name: keyName, algorithm, secret }, signal });
}
