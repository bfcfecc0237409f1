import type { HTTPRouteFilter } from "@chancery/model";
import type { Backend } from "../backends/backend.ts";
import { unsupported } from "../problem.ts";
import type { FilterContext, Offers } from "./context.ts";

export interface Mirror<Target = Backend> {
  readonly to: Target;
  /** The part of the requests that is copied, from 0 to 1. */
  readonly fraction: number;
}

export function resolveMirror(
  { backendRef, percent, fraction }: NonNullable<HTTPRouteFilter["requestMirror"]>,
  field: string,
  { offersFor, report }: FilterContext,
): Mirror<Offers> {
  const { numerator, denominator = 100 } = fraction ?? { numerator: percent ?? 100 };
  if (fraction && percent !== undefined) {
    report(unsupported(field, "has both percent and fraction; remove one"));
  } else if (numerator < 0 || denominator < 1 || numerator > denominator) {
    report(
      fraction
        ? unsupported(
            `${field}.fraction`,
            "write a denominator of at least 1, and a numerator from 0 to that",
          )
        : unsupported(`${field}.percent`, "write a number from 0 to 100"),
    );
  }
  return { to: offersFor(backendRef, `${field}.backendRef`), fraction: numerator / denominator };
}
