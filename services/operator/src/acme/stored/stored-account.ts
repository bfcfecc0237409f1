import { generateKey } from "@chancery/certs";
import { type AcmeIssuer, Confidential, hashOfValue } from "@chancery/model";
import type { Manifest, ObjectName } from "@chancery/source";
import { Blocked } from "../../certificates/mode.ts";
import { decodedDataOf, encoded, getOwn, putOwn } from "../../certificates/own-objects.ts";
import { SECRET } from "../../object-types.ts";
import { readCredential } from "../../remote/credentials.ts";
import { Account, register } from "../protocol/account.ts";
import { AccountKey } from "../protocol/account-key.ts";
import type { Ca } from "../protocol/ca.ts";
import { httpsUrl } from "../protocol/messages.ts";
import type { Surroundings } from "../surroundings.ts";

const KEY = "account.key";
const URL_ENTRY = "url";

/** The Secret of the account that a namespace's certificates share at one CA, under one external account. */
export class StoredAccount {
  readonly #surroundings: Surroundings;
  readonly #issuer: AcmeIssuer;
  readonly #name: ObjectName;

  constructor(surroundings: Surroundings, issuer: AcmeIssuer) {
    this.#surroundings = surroundings;
    this.#issuer = issuer;
    const hash = hashOfValue([issuer.server, issuer.externalAccount?.keyId ?? ""]);
    this.#name = { namespace: surroundings.namespace, name: `acme-account-${hash}` };
  }

  /** The key is stored before the CA sees it, so a restart cannot make a second account. */
  async open(ca: Ca): Promise<Account> {
    const stored = (await this.#get()) ?? (await this.#create(ca));
    const { [KEY]: pem = "", [URL_ENTRY]: known } = decodedDataOf(stored);
    const key = this.#parse(pem);
    if (known && httpsUrl.safeParse(known).success) return new Account(ca, key, known);

    const url = await register(ca, key, { email: this.#issuer.email, external: await this.#external(ca) });
    await this.#put(stored, { [KEY]: pem, [URL_ENTRY]: url });
    return new Account(ca, key, url);
  }

  /** For a CA that has lost the account. Its key is registered again. */
  async forgetUrl(): Promise<void> {
    const stored = await this.#get();
    if (stored) await this.#put(stored, { [KEY]: decodedDataOf(stored)[KEY] ?? "" });
  }

  async #external(ca: Ca) {
    const { externalAccount } = this.#issuer;
    if (externalAccount) {
      const { keyId, secretRef } = externalAccount;
      return {
        keyId,
        macKey: await readCredential(this.#surroundings, "spec.acme.externalAccount", secretRef, "key"),
      };
    }
    if (!(await ca.directory()).meta?.externalAccountRequired) return undefined;
    throw new Blocked(
      "ExternalAccountRequired",
      "spec.acme.externalAccount: this CA requires it; add the key identifier and MAC key that the CA gave",
    );
  }

  #parse(pem: string): AccountKey {
    try {
      return new AccountKey(new Confidential(Buffer.from(pem)));
    } catch {
      const { namespace, name } = this.#name;
      throw new Blocked(
        "AccountDamaged",
        `${KEY} in Secret ${namespace}/${name} is no P-256 key; restore it, or delete the Secret for a new account`,
      );
    }
  }

  async #create(ca: Ca): Promise<Manifest> {
    // A mistyped URL leaves no Secret behind.
    await ca.directory();
    return this.#put(undefined, { [KEY]: Buffer.from((await generateKey()).reveal()).toString() });
  }

  get #mark() {
    return { annotation: "chancery.dev/acme-account", value: this.#issuer.server };
  }

  #get(): Promise<Manifest | undefined> {
    return getOwn(this.#surroundings.objects, SECRET, this.#name, this.#mark, "rename it");
  }

  #put(over: Manifest | undefined, entries: Record<string, string>): Promise<Manifest> {
    const draft = { metadata: this.#name, data: encoded(entries) };
    return putOwn(this.#surroundings.objects, SECRET, over, this.#mark, draft);
  }
}
