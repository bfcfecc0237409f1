// An object that fails its schema is refused whole. In the fields below a mistake costs only its own part: earlier
// releases took anything there, and what they served must still be served.
import { z } from "zod";
import { isMapping } from "../mapping.ts";
import type { Refusal } from "../record.ts";

/** Gives the manifest with the fault in place of the part that has it, or undefined if the fault spoils the whole. */
export type Confine = (manifest: unknown, fault: Refusal) => object | undefined;

const holder = z.looseObject({ spec: z.looseObject({}) });

const IN_RULE =
  /^spec\.rules\[(\d+)\]\.(retry|(backendRefs\[\d+\]\.)?filters\[\d+\]\.(cors|urlRewrite|requestMirror))([.[]|$)/;

/** The rule keeps its matches, and is closed. */
export const confineToRule: Confine = (manifest, fault) => {
  const [, index] = IN_RULE.exec(fault.field) ?? [];
  const route = holder.safeParse(manifest).data;
  if (index === undefined || !Array.isArray(route?.spec.rules)) return undefined;
  const {
    filters: _filters,
    backendRefs: _backends,
    retry: _retry,
    ...rest
  } = route.spec.rules[Number(index)];
  const rules = route.spec.rules.with(Number(index), { ...rest, malformed: fault });
  return { ...route, spec: { ...route.spec, rules } };
};

/** No listener depends on these two, unless the Gateway has parameters. */
export const confineToPlacement: Confine = (manifest, fault) => {
  const [, name] = /^spec\.(addresses|infrastructure)([.[]|$)/.exec(fault.field) ?? [];
  const gateway = holder.safeParse(manifest).data;
  if (!name || !gateway) return undefined;
  const { [name]: part, ...rest } = gateway.spec;
  if (isMapping(part) && "parametersRef" in part) return undefined;
  return { ...gateway, spec: { malformed: fault, ...rest } };
};
