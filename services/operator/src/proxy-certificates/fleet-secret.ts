import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type TlsFolder, writeTlsFolder } from "@chancery/lifecycle";
import { OWN_GROUP, PROXIES_OF } from "@chancery/model";
import type { Manifest, ObjectName, SourceWriter } from "@chancery/source";
import { decodedDataOf, encoded, getOwn, type Mark, putOwn } from "../certificates/own-objects.ts";
import { SECRET } from "../object-types.ts";
import { type Credential, credentialIn } from "./credential.ts";
import { secretOf, shortened } from "./secret-name.ts";

/** One of the fleet's Gateways, from which a later operator can tell that the fleet has gone. */
const GATEWAY = `${OWN_GROUP}/gateway`;

/** Hidden, so that it is not read as manifests. */
const FOLDERS = ".proxies";

export interface Stored {
  readonly secret: Manifest;
  readonly gateway: string | undefined;
  readonly credential: Credential | undefined;
}

/** The fleet that an object claims to be for. */
export function fleetClaimedBy({ metadata }: Manifest, cluster: string): string | undefined {
  const [owner, fleet] = metadata.annotations?.[PROXIES_OF]?.split("/") ?? [];
  return owner === cluster ? fleet : undefined;
}

/** One fleet's Secret. A directory has no kubelet to mount it, so there it is also kept as a folder. */
export class FleetSecret {
  readonly name: ObjectName;
  readonly #writer: SourceWriter;
  readonly #wanted: { readonly fleet: string; readonly cluster: string };
  readonly #mark: Mark;
  readonly #folder: string | undefined;

  constructor(writer: SourceWriter, cluster: string, fleet: string) {
    const { namespace, directory } = writer.home;
    this.name = secretOf(fleet, namespace);
    this.#writer = writer;
    this.#wanted = { fleet, cluster };
    this.#mark = { annotation: PROXIES_OF, value: `${cluster}/${fleet}` };
    this.#folder = directory && join(directory, FOLDERS, shortened(fleet));
  }

  /** Throws `Blocked` if it is someone else's. */
  async read(): Promise<Stored | undefined> {
    const secret = await getOwn(this.#writer.objects, SECRET, this.name, this.#mark, "delete or rename it");
    if (!secret) return undefined;
    const credential = credentialIn(decodedDataOf(secret), this.#wanted);
    return { secret, gateway: secret.metadata.annotations?.[GATEWAY], credential };
  }

  async write(stored: Manifest | undefined, files: TlsFolder, gateway: string): Promise<Manifest> {
    const written = await putOwn(this.#writer.objects, SECRET, stored, this.#mark, {
      metadata: { ...this.name, annotations: { [GATEWAY]: gateway } },
      type: "kubernetes.io/tls",
      data: encoded(files),
    });
    await this.mount(files);
    return written;
  }

  async mount(files: TlsFolder): Promise<void> {
    if (this.#folder) await writeTlsFolder(this.#folder, files);
  }

  async remove({ secret }: Stored): Promise<void> {
    if (this.#folder) await rm(this.#folder, { recursive: true, force: true });
    await this.#writer.objects.delete(SECRET, secret);
  }
}
