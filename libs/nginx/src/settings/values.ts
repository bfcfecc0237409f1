// Values, as ingress-nginx reads them.
import { isIP } from "node:net";
import type { Parser } from "./options.ts";

export const anyText: Parser<string> = (text) => text;

/** Go's `ParseBool`. */
export const boolean: Parser<boolean> = (text) =>
  /^(1|t|T|true|True|TRUE)$/.test(text) || (/^(0|f|F|false|False|FALSE)$/.test(text) ? false : undefined);

export const integer: Parser<number> = (text) => (/^\+?\d{1,9}$/.test(text) ? Number(text) : undefined);

export const list = (text: string): string[] => text.split(",").flatMap((item) => item.trim() || []);

export const oneOf =
  <const T extends string>(...choices: T[]): Parser<T> =>
  (text) =>
    choices.find((choice) => choice.toLowerCase() === text.toLowerCase());

/** Such as `8m`. */
export const bytes: Parser<number> = (text) => {
  const [, count, unit = ""] = /^(\d{1,15})([bkmg]?)$/i.exec(text) ?? [];
  return count === undefined
    ? undefined
    : Number(count) * 1024 ** ("kmg".indexOf(unit.toLowerCase() || "b") + 1);
};

/** Addresses and ranges, all as ranges. */
export const ranges: Parser<string[]> = (text) => {
  const read = list(text).map((item) => {
    const [, address = "", length] = /^([^/%]*)(?:\/(\d{1,3}))?$/.exec(item) ?? [];
    const bits = { 4: 32, 6: 128 }[isIP(address)];
    return bits && Number(length ?? bits) <= bits ? `${address}/${Number(length ?? bits)}` : undefined;
  });
  return read.length > 0 && read.every((range) => range !== undefined) ? [...new Set(read)] : undefined;
};

export interface ServiceAddress {
  readonly namespace: string;
  readonly name: string;
}

/** The Service that a name such as `auth.sso.svc.cluster.local` stands for. */
export function serviceNamed(hostname: string): ServiceAddress | undefined {
  const [, name, namespace] = /^([a-z0-9-]+)\.([a-z0-9-]+)\.svc(\.cluster\.local\.?)?$/.exec(hostname) ?? [];
  return name && namespace ? { namespace, name } : undefined;
}
