import { hashOfValue } from "@chancery/model";
import { z } from "zod";
import { decode } from "../manifests/decode.ts";
import { parseDocuments } from "../manifests/documents.ts";
import { manifestsIn } from "../manifests/manifests-in.ts";
import type { Manifest, ObjectType } from "../objects.ts";

/** An empty key is null in YAML, and a malformed label is no reason to overlook its object. */
const texts = z.record(z.string(), z.coerce.string()).optional().catch(undefined);

const outline = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z.looseObject({
    name: z.string(),
    namespace: z.string().nullish(),
    labels: texts,
    annotations: texts,
  }),
});

const groupOf = (apiVersion: unknown): string => String(apiVersion).replace(/(^|\/)[^/]*$/, "");

/** A file's manifests as they are written. It is parsed only when asked for a kind that it mentions. */
export class RawFile {
  readonly #text: string | undefined;
  #parsed: readonly Manifest[] | "broken" | undefined;

  /** Without bytes, a file that could not be read. */
  constructor(bytes?: Uint8Array) {
    this.#text = attempt(() => (bytes?.length ? decode(bytes) : undefined));
  }

  mentions(word: string): boolean {
    return this.#text?.includes(word) ?? false;
  }

  /** Undefined if there is no telling. */
  objectsOf({ apiVersion, kind }: ObjectType): readonly Manifest[] | undefined {
    const text = this.#text;
    if (text === undefined) return undefined;
    if (!text.includes(kind)) return [];
    this.#parsed ??= attempt(() => parse(text)) ?? "broken";
    if (this.#parsed === "broken") return undefined;
    return this.#parsed.filter(
      (object) => object.kind === kind && groupOf(object.apiVersion) === groupOf(apiVersion),
    );
  }
}

function parse(text: string): Manifest[] {
  return parseDocuments(text)
    .flatMap(manifestsIn)
    .flatMap(({ value }) => {
      const { data } = outline.safeParse(value);
      if (!data) return [];
      const namespace = data.metadata.namespace || "default";
      return { ...data, metadata: { ...data.metadata, namespace, resourceVersion: hashOfValue(data) } };
    });
}

/** The watcher reads the same files, and says what is wrong with them. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
