import type { Location } from "../servers/server.ts";

export interface PathMatch {
  readonly type: "Exact" | "PathPrefix" | "RegularExpression";
  readonly value: string;
}

/** Some paths of a host, ranked by the Gateway API as nginx ranks them, and what becomes of them. */
export interface Branch {
  readonly paths: readonly PathMatch[];
  readonly location: Location;
  readonly purpose: "location" | "add a slash" | "untranslatable" | "ambiguous";
}

export const EVERY_PATH: PathMatch = { type: "PathPrefix", value: "/" };

export const regex = (value: string): PathMatch => ({ type: "RegularExpression", value });

/** Of two expressions the longer is tried first, and a further "$" adds length and no meaning. */
export const longerThan = (pattern: string, length: number): string => pattern.padEnd(length + 1, "$");
