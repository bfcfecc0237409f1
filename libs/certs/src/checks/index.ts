import type { Leaf } from "../leaf.ts";
import { explicitCurve } from "./explicit-curve.ts";
import { keyUsage } from "./key-usage.ts";
import { nameless } from "./nameless.ts";

/** Each says why Envoy would reject the certificate and what to do, or nothing. None relies on another. */
export const LEAF_CHECKS: readonly ((leaf: Leaf) => string | undefined)[] = [
  nameless,
  keyUsage,
  explicitCurve,
];
