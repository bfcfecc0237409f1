import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Logger } from "@chancery/telemetry";
import { parse } from "yaml";
import {
  Conflict,
  type Draft,
  type Following,
  type Manifest,
  type ObjectListener,
  type ObjectName,
  type Objects,
  type ObjectType,
  type Selection,
} from "../objects.ts";
import { idOf } from "../versions.ts";
import { IndexFollower } from "./index-follower.ts";
import { generatedFileOf, ObjectIndex, type Placed } from "./object-index.ts";
import { fileNameOf, replaceFile, STATUS_DIRECTORY } from "./own-files.ts";

/** Reads every file of a directory, and writes only under `generated/` and `.status/`. */
export class DirectoryObjects implements Objects {
  readonly #root: string;
  readonly #index: ObjectIndex;
  readonly #follower: IndexFollower;

  constructor(root: string, log: Logger, pollMs: number) {
    this.#root = root;
    this.#index = new ObjectIndex(root);
    this.#follower = new IndexFollower(root, this.#index, log, pollMs);
  }

  follow(type: ObjectType, selection: Selection, listener: ObjectListener): Following {
    return this.#follower.add(type, selection, (name, object) => {
      // A status goes with its object, as on Kubernetes.
      if (!object && !this.#index.all(type).has(idOf(name))) this.#removeStatus(type, name);
      listener(name, object && this.#withStatus(type, object));
    });
  }

  async get(type: ObjectType, name: ObjectName): Promise<Manifest | undefined> {
    const placed = this.#find(type, name);
    return placed && this.#withStatus(type, placed.object);
  }

  create(type: ObjectType, draft: Draft): Promise<Manifest> {
    return this.#write(type, draft, undefined);
  }

  update(type: ObjectType, object: Manifest): Promise<Manifest> {
    return this.#write(type, object, object.metadata.resourceVersion);
  }

  async annotate(type: ObjectType, name: ObjectName, added: Readonly<Record<string, string>>): Promise<void> {
    const object = await this.get(type, name);
    if (!object) throw new Conflict(type, name);
    const annotations = { ...object.metadata.annotations, ...added };
    await this.update(type, { ...object, metadata: { ...object.metadata, annotations } });
  }

  async writeStatus(type: ObjectType, { metadata }: Manifest, status: object): Promise<void> {
    const { namespace, name, resourceVersion } = metadata;
    const check = () => void this.#expect(type, metadata, resourceVersion);
    const document = { kind: type.kind, metadata: { name, namespace }, status };
    await replaceFile(this.#statusPath(type, metadata), document, { check });
  }

  async delete(type: ObjectType, { metadata }: Manifest): Promise<void> {
    if (!this.#find(type, metadata)) return;
    this.#expectOurs(type, metadata, metadata.resourceVersion);
    rmSync(join(this.#root, generatedFileOf(type, metadata)), { force: true });
    this.#removeStatus(type, metadata);
  }

  stop(): void {
    this.#follower.stop();
  }

  async #write(type: ObjectType, draft: Draft, version: string | undefined): Promise<Manifest> {
    const { apiVersion, kind } = type;
    const { status: _, ...fields } = draft;
    const document = {
      apiVersion,
      kind,
      ...fields,
      metadata: { ...draft.metadata, resourceVersion: undefined },
    };
    await replaceFile(join(this.#root, generatedFileOf(type, draft.metadata)), document, {
      mode: 0o600,
      flush: true,
      check: () => this.#expectOurs(type, draft.metadata, version),
    });
    const written = await this.get(type, draft.metadata);
    if (!written) throw new Conflict(type, draft.metadata);
    this.#follower.wrote(type, written);
    return written;
  }

  #find(type: ObjectType, name: ObjectName): Placed | undefined {
    const known = this.#index.all(type).get(idOf(name));
    if (known && this.#index.isCurrent(known.file)) return known;
    this.#index.refresh();
    return this.#index.find(type, name);
  }

  #expect(type: ObjectType, name: ObjectName, version: string | undefined): Placed | undefined {
    const placed = this.#find(type, name);
    if (placed?.object.metadata.resourceVersion !== version) throw new Conflict(type, name);
    return placed;
  }

  #expectOurs(type: ObjectType, name: ObjectName, version: string | undefined): void {
    const file = this.#expect(type, name, version)?.file;
    if (file === undefined || file === generatedFileOf(type, name)) return;
    throw new Error(
      `${type.kind} ${idOf(name)} is in ${file}, and Chancery edits no file of yours; remove it there`,
    );
  }

  #withStatus(type: ObjectType, object: Manifest): Manifest {
    try {
      return {
        ...object,
        status: parse(readFileSync(this.#statusPath(type, object.metadata), "utf8")).status,
      };
    } catch {
      return object;
    }
  }

  #removeStatus(type: ObjectType, name: ObjectName): void {
    rmSync(this.#statusPath(type, name), { force: true });
  }

  #statusPath({ kind }: ObjectType, name: ObjectName): string {
    return join(this.#root, STATUS_DIRECTORY, fileNameOf(kind, name));
  }
}
