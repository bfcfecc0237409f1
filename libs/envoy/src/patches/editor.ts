import { type FleetPatch, type Problem, problem } from "@chancery/gateway-api";
import { hashOf, type PatchEdit } from "@chancery/model";
import { raw, splitFields } from "@chancery/proto";
import { MESSAGE_OF, type RenderedResource, type ResourceRef } from "@chancery/xds";
import { operate } from "./operations.ts";
import { PART_TYPES, type PartType, selects } from "./parts.ts";
import { baselineOf, review } from "./review.ts";
import { fieldAt } from "./words.ts";

/** A resource that a patch names, and the field of the patch that does. */
export interface Dependency extends ResourceRef {
  readonly field: string;
}

export interface Edited {
  readonly body: Uint8Array;
  /** How many parts were selected. */
  readonly count: number;
  readonly needs: readonly Dependency[];
}

export interface Failure {
  readonly problem: Problem;
}

/** A value is written once for each part that is selected, and a builder must be able to hold the result. */
const MAX_WRITTEN_BYTES = 32 * 2 ** 20;

/** A resource of fewer chains or hosts is edited anew each time. */
const WORTH_REMEMBERING = 16;

/**
 * One item of `spec.patches`. It works on a resource chain by chain, or host by host, so that what it does not
 * select keeps its bytes, and a port's ten-thousandth host costs one more edit.
 */
export class Editor {
  readonly #patch: FleetPatch;
  readonly #edit: PatchEdit;
  readonly #field: string;
  readonly #type: PartType;
  readonly #size: number;
  /** By resource, then by a piece's hash. */
  readonly #remembered = new Map<string, ReadonlyMap<string, Edited>>();

  constructor(patch: FleetPatch, edit: PatchEdit, index: number) {
    this.#patch = patch;
    this.#edit = edit;
    this.#field = `spec.patches[${index}]`;
    this.#type = PART_TYPES[edit.type];
    this.#size = JSON.stringify(edit.operations).length;
  }

  /** For when it has selected nothing. */
  get unmatched(): Problem {
    const { type, name, namePrefix } = this.#edit;
    const which = name ? ` named ${name}` : namePrefix ? ` whose name starts with ${namePrefix}` : "";
    const text = `fleet ${this.#patch.fleet} has no ${type}${which}; \`chancery render\` shows the names`;
    return problem("NoMatch", this.#field, text);
  }

  /** Of selecting so many parts. */
  excess(count: number): Failure | undefined {
    if (count * this.#size <= MAX_WRITTEN_BYTES) return undefined;
    const text = `would write over ${MAX_WRITTEN_BYTES / 2 ** 20} MiB in all; select fewer, or write less`;
    return { problem: problem("Invalid", this.#field, text) };
  }

  apply({ type, name, body }: Pick<RenderedResource, "type" | "name" | "body">): Edited | Failure {
    const { resource, field } = this.#type;
    const untouched = { body, count: 0, needs: [] };
    if (type !== resource) return untouched;
    if (field === undefined) return selects(this.#edit, name) ? this.#applyToPiece(body) : untouched;
    if (!this.#maySelectIn(body)) return untouched;

    const [before, now] = [this.#remembered.get(name), new Map<string, Edited>()];
    const pieces: Edited[] = [];
    let count = 0;
    for (const { id, bytes } of splitFields(body)) {
      const hash = id === field && this.#maySelectIn(bytes) ? hashOf(bytes) : undefined;
      const piece = hash ? (before?.get(hash) ?? this.#applyToPiece(bytes)) : { ...untouched, body: bytes };
      if ("problem" in piece) return piece;
      count += piece.count;
      const excess = this.excess(count);
      if (excess) return excess;
      if (hash) now.set(hash, piece);
      pieces.push(piece);
    }
    if (now.size >= WORTH_REMEMBERING) this.#remembered.set(name, now);
    else this.#remembered.delete(name);
    if (count === 0) return untouched;
    return {
      body: Buffer.concat(pieces.map(({ body }) => body)),
      count,
      needs: pieces.flatMap(({ needs }) => needs),
    };
  }

  /** A name that is not among the bytes is not worth decoding them for. */
  #maySelectIn({ buffer, byteOffset, length }: Uint8Array): boolean {
    return Buffer.from(buffer, byteOffset, length).includes(this.#edit.name ?? this.#edit.namePrefix ?? "");
  }

  #applyToPiece(bytes: Uint8Array): Edited | Failure {
    const { message, resource, partsIn } = this.#type;
    const piece = raw.readRaw(MESSAGE_OF[resource], bytes);
    const parts = partsIn(piece).filter(({ name }) => selects(this.#edit, name));
    const excess = this.excess(parts.length);
    if (excess) return excess;

    const needs: Dependency[] = [];
    for (const { name, json } of parts) {
      const part = `${this.#edit.type} ${JSON.stringify(name)}`;
      const fieldOf = (path: raw.Path) => [this.#field, part, fieldAt(path)].filter(Boolean).join(": ");
      const baseline = baselineOf(message, json, this.#patch);
      const failed = operate(json, this.#edit.operations);
      if (failed)
        return {
          problem: problem("Invalid", `${this.#field}.operations[${failed.index}]`, `${part} ${failed.why}`),
        };
      const verdict = review(message, json, this.#patch, baseline);
      if ("objection" in verdict) {
        const { reason, path, message } = verdict.objection;
        return { problem: problem(reason, fieldOf(path), message) };
      }
      needs.push(...verdict.needs.map(({ path, ...ref }) => ({ ...ref, field: fieldOf(path) })));
    }
    // A copy, since the piece may be remembered, and must not keep its whole resource alive.
    const body = parts.length > 0 ? raw.writeRaw(MESSAGE_OF[resource], piece) : Uint8Array.from(bytes);
    return { body, count: parts.length, needs };
  }
}
