import { z } from "zod";
import { isMapping } from "../mapping.ts";
import { hostname } from "../names.ts";
import { httpRoute, valueMatch } from "./http-route.ts";
import { parentRef } from "./route-parts.ts";

type Fields = Record<string, unknown>;

/** What tells one kind of route from another here. */
interface Reading {
  readonly ruleShape: object;
  /** A valid match for all that this one may have meant, or none. */
  readonly widen: (match: unknown) => unknown[];
  readonly defaultRules: readonly unknown[];
  readonly mostHostnames?: number;
}

const SPEC = httpRoute.shape.spec.shape;
const MAX = { parentRefs: 32, hostnames: 16, rules: 16, matches: 64, conditions: 16 };

/** A lone item counts as a list of one. */
const listOf = (value: unknown): unknown[] => [value ?? []].flat();

const readable = <T>(schema: z.ZodType<T>, items: unknown[]): T[] =>
  items.flatMap((item) => schema.safeParse(item).data ?? []);

/** Reads an unknown key as the absent one that begins like it. The values of the other unknown keys are strays. */
export function respell(value: unknown, shape: object): { fields: Fields; strays: unknown[] } {
  if (!isMapping(value)) return { fields: {}, strays: [value] };
  const known = Object.keys(shape);
  const fields: Fields = {};
  const strays: unknown[] = [];
  for (const [key, field] of Object.entries(value)) {
    const meant = known.includes(key)
      ? key
      : known.find((name) => !(name in value) && key.toLowerCase().startsWith(name.slice(0, 4)));
    if (meant) fields[meant] = field;
    else strays.push(field);
  }
  return { fields, strays };
}

const unquoted = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const conditionsOf = (written: unknown) =>
  readable(valueMatch.extend({ value: unquoted.pipe(valueMatch.shape.value) }), listOf(written)).slice(
    0,
    MAX.conditions,
  );

function matchesOf(written: unknown, { ruleShape, widen }: Reading): unknown[] {
  const { fields, strays } = respell(written, ruleShape);
  const matches = listOf(fields.matches);
  if (matches.length > 0) return matches.flatMap(widen);
  return strays.length > 0 ? [] : [{}];
}

/** Gives undefined if it names hosts, or may have meant to, and none can be read. */
function hostnamesOf(written: unknown, strays: unknown[]): string[] | undefined {
  const names = listOf(written);
  if (names.length === 0) return strays.flat().some((stray) => typeof stray === "string") ? undefined : [];
  const bare = names.map((name) =>
    String(name)
      .trim()
      .toLowerCase()
      .replace(/^\w+:\/\/|\.?([:/].*)?$/g, ""),
  );
  const hostnames = readable(hostname, bare);
  return hostnames.length > 0 ? hostnames : undefined;
}

function parentOf(written: unknown): unknown {
  const { fields } = respell(isMapping(written) ? written : { name: written }, parentRef.in.shape);
  return "port" in fields ? { ...fields, port: Number(fields.port) } : fields;
}

function closedSpec(written: unknown, reading: Reading): unknown {
  const { fields, strays } = respell(written, SPEC);
  const hostnames = hostnamesOf(fields.hostnames, strays);
  if (!hostnames) return undefined;
  const matches = listOf(fields.rules ?? (strays.length > 0 ? [] : reading.defaultRules)).flatMap((rule) =>
    matchesOf(rule, reading),
  );
  const ruleCount = Math.min(Math.ceil(matches.length / MAX.matches), MAX.rules);
  return {
    parentRefs: readable(parentRef, listOf(fields.parentRefs).map(parentOf)).slice(0, MAX.parentRefs),
    hostnames: hostnames.slice(0, reading.mostHostnames ?? MAX.hostnames),
    rules: Array.from({ length: ruleCount }, (_, index) => ({
      matches: matches.slice(index * MAX.matches, (index + 1) * MAX.matches),
    })),
  };
}

/**
 * What can be read of an invalid route: the requests that it meant to catch, with no backend, so that they
 * get an error and do not fall through to another route. An absent field means its default, which is everything,
 * unless a stray beside it may be that field misspelt: a guess there would take other routes' traffic.
 */
export const closedRoute = (reading: Reading) =>
  z
    .looseObject({ spec: z.unknown() })
    .transform((route): unknown => ({ ...route, spec: closedSpec(route.spec, reading) }));
