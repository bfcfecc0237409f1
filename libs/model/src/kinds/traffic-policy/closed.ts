import { z } from "zod";
import { distinctTargets } from "../policy-targets.ts";
import { trafficPolicy } from "./policy.ts";
import { MAX_TARGETS, type PolicyTargetRef, targetRef } from "./targets.ts";

const KINDS = targetRef.shape.kind.options;

const fieldsOf = (value: unknown): [string, unknown][] =>
  typeof value === "object" && value !== null ? Object.entries(value) : [];

/** Also under a misspelt name. */
const fieldLike = (value: unknown, start: string): unknown[] =>
  fieldsOf(value).flatMap(([key, field]) => (key.toLowerCase().startsWith(start) ? field : []));

/** A kind that cannot be read may be any, and a section that cannot be read may be the whole. */
function targetsMeantBy(written: unknown): PolicyTargetRef[] {
  const [name] = typeof written === "string" ? [written] : fieldsOf(written).flatMap(nameIn);
  const [kind] = fieldLike(written, "kind");
  const [section] = fieldLike(written, "sec");
  const sectionName = targetRef.shape.sectionName.safeParse(section).data;
  const named = KINDS.filter((known) => known.toLowerCase() === String(kind).toLowerCase());
  return (named.length > 0 ? named : KINDS).flatMap(
    (kind) => targetRef.safeParse({ kind, name, ...(sectionName && { sectionName }) }).data ?? [],
  );
}

const nameIn = ([key, value]: [string, unknown]) =>
  /^nam(?!es)/i.test(key) ? String(value).toLowerCase() : [];

/** What can be read of an invalid policy: its targets, which are closed for as long as it is refused. */
export const closedTrafficPolicy = z
  .looseObject({ spec: z.unknown() })
  .transform((policy): unknown => {
    const targets = distinctTargets(fieldLike(policy.spec, "tar").flatMap(targetsMeantBy));
    return { ...policy, spec: { targetRefs: targets.slice(0, MAX_TARGETS) } };
  })
  .pipe(trafficPolicy);
