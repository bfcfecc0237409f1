import type { HTTPRouteFilter } from "@chancery/model";
import { unsupported } from "../problem.ts";
import { firstOfEachName, headerTextFault, isToken } from "../routes/header-text.ts";
import type { FilterContext } from "./context.ts";

interface Header {
  readonly name: string;
  readonly value: string;
}

/** Names are in lower case. Values are plain text. Removing comes first, and adding last. */
export interface HeaderEdits {
  readonly set: readonly Header[];
  readonly add: readonly Header[];
  readonly remove: readonly string[];
}

function nameFault(name: string): string | undefined {
  if (!isToken(name)) return "is not a header name; use letters, digits and hyphens, with no colon";
  return name.toLowerCase() === "host" ? "the Host header cannot be edited; remove this entry" : undefined;
}

export function resolveHeaderEdits(
  { set, add, remove }: NonNullable<HTTPRouteFilter["requestHeaderModifier"]>,
  field: string,
  { report }: FilterContext,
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

/** The edits that have the effect of making these two, one after the other. */
export function inSequence(first: HeaderEdits, second: HeaderEdits): HeaderEdits {
  const undone = new Set([...second.remove, ...second.set.map(({ name }) => name)]);
  const lasting = (headers: readonly Header[]) => headers.filter(({ name }) => !undone.has(name));
  return {
    set: [...lasting(first.set), ...second.set],
    add: [...lasting(first.add), ...second.add],
    remove: [...first.remove, ...second.remove],
  };
}
