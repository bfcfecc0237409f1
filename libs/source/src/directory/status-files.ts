import { existsSync, readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { keyOf, type ObjectRef } from "@chancery/model";
import { parse } from "yaml";
import { z } from "zod";
import type { LiveObject, Statuses } from "../writer.ts";
import { fileNameOf, replaceFile } from "./own-files.ts";

const conditions = z.array(z.looseObject({ type: z.string() }));
/** People can edit these files. One that has lost this shape is written anew. */
const statusFile = z.object({
  status: z.looseObject({
    conditions: conditions.optional(),
    listeners: z.array(z.looseObject({ conditions })).optional(),
    parents: z.array(z.looseObject({ parentRef: z.looseObject({}), conditions })).optional(),
    ancestors: z.array(z.looseObject({ ancestorRef: z.looseObject({}), conditions })).optional(),
  }),
});

/** Each object's status in `<kind>/<namespace>/<name>.yaml`. */
export class StatusFiles implements Statuses {
  readonly #root: string;
  readonly #pollMs: number;
  /** The objects whose files should exist. */
  readonly #kept = new Map<string, ObjectRef>();
  #poll: NodeJS.Timeout | undefined;

  constructor(root: string, pollMs: number) {
    this.#root = root;
    this.#pollMs = pollMs;
  }

  start(onChanges: (refs: readonly ObjectRef[]) => void): void {
    const tellErased = () =>
      onChanges([...this.#kept.values()].filter((ref) => !existsSync(this.#fileOf(ref))));
    this.#poll = setInterval(tellErased, this.#pollMs);
    onChanges([]);
  }

  get(ref: ObjectRef): LiveObject {
    try {
      const { status } = statusFile.parse(parse(readFileSync(this.#fileOf(ref), "utf8")));
      this.#kept.set(keyOf(ref), ref);
      return { ref, status };
    } catch {
      return { ref, status: undefined };
    }
  }

  async write({ ref }: LiveObject, status: object): Promise<"written"> {
    const { kind, namespace, name } = ref;
    const document = { kind, metadata: { name, ...(namespace && { namespace }) }, status };
    await replaceFile(this.#fileOf(ref), document);
    this.#kept.set(keyOf(ref), ref);
    return "written";
  }

  /** Nobody else writes here, so nothing is left. */
  async release({ ref, status }: LiveObject): Promise<"written" | "unchanged"> {
    await rm(this.#fileOf(ref), { force: true });
    this.#kept.delete(keyOf(ref));
    return status ? "written" : "unchanged";
  }

  stop(): void {
    clearInterval(this.#poll);
  }

  #fileOf(ref: ObjectRef): string {
    return join(this.#root, fileNameOf(ref.kind, ref));
  }
}
