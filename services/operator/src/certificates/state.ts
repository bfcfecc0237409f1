import { stateNameOf } from "@chancery/model";
import type { Manifest, ObjectName, Objects } from "@chancery/source";
import { SECRET } from "../object-types.ts";
import { RENEWAL_REQUESTED } from "./certificate-secret.ts";
import { decodedDataOf, encoded, getOwn, type Mark, putOwn } from "./own-objects.ts";

export const STATE_OF = "chancery.dev/state-of";

/** What a mode must remember of one certificate through a restart. It is a Secret, so it may hold keys. */
export class State {
  readonly #objects: Objects;
  readonly #name: ObjectName;
  readonly #mark: Mark;
  #stored: Manifest | undefined;

  constructor(objects: Objects, { namespace, name }: ObjectName) {
    this.#objects = objects;
    this.#name = { namespace, name: stateNameOf(name) };
    this.#mark = { annotation: STATE_OF, value: name };
  }

  /** Empty at first. */
  async read(): Promise<Readonly<Record<string, string>>> {
    this.#stored = await getOwn(this.#objects, SECRET, this.#name, this.#mark, "rename the TLSCertificate");
    return decodedDataOf(this.#stored);
  }

  /** As of the last `read`. `chancery certs renew` asks here while the certificate has no Secret. */
  get request(): string | undefined {
    return this.#stored?.metadata.annotations?.[RENEWAL_REQUESTED];
  }

  /** Replaces every entry. Throws `Conflict` if another has written since the last `read` or `write`. */
  async write(entries: Readonly<Record<string, string>>): Promise<void> {
    const draft = { metadata: this.#name, data: encoded(entries) };
    this.#stored = await putOwn(this.#objects, SECRET, this.#stored, this.#mark, draft);
  }
}
