import { quoted, regexFault } from "@chancery/gateway-api";
import type { Context } from "./context.ts";
import { boolean, integer } from "./values.ts";

const TOKEN = /^[\w!#$%&'*+.^`|~-]{1,256}$/;
const MOST_WEIGHT = 1_000_000;

export interface HeaderMatch {
  readonly name: string;
  readonly type?: "RegularExpression";
  readonly value: string;
}

export interface Canary {
  /** The first that matches a request decides it, and otherwise the weights do. */
  readonly switches: readonly { readonly header: HeaderMatch; readonly toCanary: boolean }[];
  readonly weight: number;
  readonly mainWeight: number;
}

const alwaysAndNever = (header: (value: string) => HeaderMatch): Canary["switches"] => [
  { header: header("always"), toCanary: true },
  { header: header("never"), toCanary: false },
];

const token = (text: string) => (TOKEN.test(text) ? text : undefined);

function byHeader({ options }: Context): Canary["switches"] {
  // nginx reads the header through a variable, in which "_" stands for "-".
  const name = options.get("canary-by-header", token)?.replaceAll("_", "-");
  const [value, pattern] = [options.text("canary-by-header-value"), options.text("canary-by-header-pattern")];
  if (!name) return [];
  if (!value && !pattern) return alwaysAndNever((value) => ({ name, value }));

  const regex = `.*(?:${pattern}).*`;
  const fault = value ? regexFault(quoted(value)) : regexFault(regex);
  if (!fault)
    return [
      { header: value ? { name, value } : { name, type: "RegularExpression", value: regex }, toCanary: true },
    ];
  options.block(
    `canary-by-header-${value ? "value" : "pattern"}`,
    "No header leads to the canary; write ASCII in RE2's syntax",
  );
  return [];
}

export function readCanary(context: Context): Canary | undefined {
  const { options } = context;
  if (!options.get("canary", boolean)) return undefined;
  const name = options.get("canary-by-cookie", token);
  const byCookie = name
    ? alwaysAndNever((value) => ({
        name: "cookie",
        type: "RegularExpression",
        value: `(.*[;,] *)?(?i:${quoted(name)})=${value}(;.*)?`,
      }))
    : [];
  const total = Math.max(options.get("canary-weight-total", integer) ?? 100, 100);
  const share = Math.min(options.get("canary-weight", integer) ?? 0, total);
  const scale = Math.min(1, MOST_WEIGHT / total);
  return {
    switches: [...byHeader(context), ...byCookie],
    weight: Math.round(share * scale),
    mainWeight: Math.round((total - share) * scale),
  };
}
