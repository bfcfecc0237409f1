import { OWN_GROUP } from "@chancery/model";
import { problem, type Report } from "../problem.ts";

export interface TlsOptions {
  readonly minVersion: "1.2" | "1.3";
}

const MIN_VERSION = `${OWN_GROUP}/min-tls-version`;

/** Other implementations' options have their own prefixes. One of ours or the API's may be a restriction. */
export function resolveOptions(options: Readonly<Record<string, string>> = {}, report: Report): TlsOptions {
  const refuse = (key: string, text: string) =>
    report(problem("Invalid", `spec.options[${JSON.stringify(key)}]`, text));
  const { [MIN_VERSION]: minVersion = "1.2", ...others } = options;
  for (const key of Object.keys(others).sort()) {
    if (key.startsWith(`${OWN_GROUP}/`) || !key.includes("/")) {
      refuse(key, `is not known; the only option is ${MIN_VERSION}`);
    }
  }
  if (minVersion !== "1.2" && minVersion !== "1.3") refuse(MIN_VERSION, 'write "1.2" or "1.3"');
  return { minVersion: minVersion === "1.3" ? "1.3" : "1.2" };
}
