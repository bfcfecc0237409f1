import type { HTTPRouteFilter } from "@chancery/model";
import { type Report, unsupported } from "../problem.ts";
import { firstOfEachName, headerTextFault } from "../routes/header-text.ts";

interface Header {
  readonly name: string;
  readonly value: string;
}

/** Names are in lower case. Values are plain text. */
export interface HeaderEdits {
  readonly set: readonly Header[];
  readonly add: readonly Header[];
  readonly remove: readonly string[];
}

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

function nameFault(name: string): string | undefined {
  if (!TOKEN.test(name)) return "is not a header name; use letters, digits and hyphens, with no colon";
  return name.toLowerCase() === "host" ? "the Host header cannot be edited; remove this entry" : undefined;
}

export function resolveHeaderEdits(
  { set, add, remove }: NonNullable<HTTPRouteFilter["requestHeaderModifier"]>,
  field: string,
  report: Report,
): HeaderEdits {
  const check = (entry: string, fault: string | undefined) => {
    if (fault) report(unsupported(`${field}.${entry}`, fault));
  };
  const resolve = (list: string, headers: readonly Header[]) =>
    firstOfEachName(
      headers.map(({ name, value }, index) => {
        check(`${list}[${index}].name`, nameFault(name));
        check(`${list}[${index}].value`, headerTextFault(value));
        return { name: name.toLowerCase(), value };
      }),
    );
  for (const [index, name] of remove.entries()) check(`remove[${index}]`, nameFault(name));
  return {
    set: resolve("set", set),
    add: resolve("add", add),
    remove: remove.map((name) => name.toLowerCase()),
  };
}
