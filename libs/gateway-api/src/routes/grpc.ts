// A gRPC call is a request for the path /<service>/<method>.
import type { GRPCRouteMatch, GRPCRouteRule } from "@chancery/model";
import { type Report, unsupported } from "../problem.ts";
import { EVERY_REQUEST, type Match, type PathMatch, resolveHeaders } from "./match.ts";
import { literalPrefix, quoted, regexFault, withoutAnchors } from "./regex.ts";
import type { Dialect } from "./rule.ts";

/** What the service, or the method, must be. */
interface Segment {
  readonly exact?: string;
  readonly pattern: string;
  /** The characters that rank it. */
  readonly length: number;
}

const NAMES = {
  service: { form: /^\.?[a-z_]\w*(\.[a-z_]\w*)*$/i, example: "shop.v1.Orders" },
  method: { form: /^[a-z_]\w*$/i, example: "ListOrders" },
};

const startingWith = (text: string): Segment => ({ pattern: `${quoted(text)}[^/]*`, length: text.length });

function resolveSegment(
  match: GRPCRouteMatch["method"],
  part: keyof typeof NAMES,
  field: string,
  report: Report,
): Segment {
  const text = match?.[part];
  if (!text) return startingWith("");
  const widened = (fault: string, start: string) => {
    report(
      unsupported(
        `${field}.${part}`,
        `${fault}; until then it matches every ${part} that starts with "${start}"`,
      ),
    );
    return startingWith(start);
  };
  if (match.type === "RegularExpression") {
    const fault = regexFault(text);
    return fault
      ? widened(fault, literalPrefix(text))
      : { pattern: `(?:${withoutAnchors(text)})`, length: text.length };
  }
  // A protobuf name may start with a dot, which is not in the path.
  const [name = ""] = /\w[\w.]*/.exec(text) ?? [];
  const { form, example } = NAMES[part];
  if (!form.test(text)) return widened(`write a name such as "${example}"`, name);
  return { exact: name, pattern: quoted(name), length: name.length };
}

function pathOf(service: Segment, method: Segment, field: string, report: Report): PathMatch {
  if (service.exact && method.exact) return { type: "Exact", value: `/${service.exact}/${method.exact}` };
  if (service.exact && method.length === 0) return { type: "StartsWith", value: `/${service.exact}/` };
  if (service.length + method.length === 0) return EVERY_REQUEST.path;
  const value = `/${service.pattern}/${method.pattern}`;
  const fault = regexFault(value);
  if (!fault) return { type: "RegularExpression", value };
  const start = literalPrefix(`/${service.pattern.replace(/^\(\?:(.*)\)$/, "$1")}`) || "/";
  report(
    unsupported(
      field,
      `as one pattern, it ${fault}; until then it matches every path that starts with "${start}"`,
    ),
  );
  return { type: "StartsWith", value: start };
}

function resolveCall({ method: written, headers }: GRPCRouteMatch, field: string, report: Report): Match {
  const service = resolveSegment(written, "service", `${field}.method`, report);
  const method = resolveSegment(written, "method", `${field}.method`, report);
  return {
    ...EVERY_REQUEST,
    path: pathOf(service, method, `${field}.method`, report),
    headers: resolveHeaders(headers, `${field}.headers`, report),
    grpc: { serviceLength: service.length, methodLength: method.length },
  };
}

export const GRPC: Dialect<GRPCRouteRule> = {
  filterTypes: ["RequestHeaderModifier", "ResponseHeaderModifier", "RequestMirror"],
  matchesOf: ({ matches }, field, report) =>
    (matches.length > 0 ? matches : [{ headers: [] }]).map((match, index) =>
      resolveCall(match, `${field}.matches[${index}]`, report),
    ),
  // A stream may be silent for hours, and a call that wants a deadline brings its own.
  handlingOf: () => ({ timeoutMs: 0 }),
};
