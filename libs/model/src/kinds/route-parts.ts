// What every kind of route is made of.
import { z } from "zod";
import { dnsName, hostname, port } from "../names.ts";
import { GATEWAY_GROUP } from "../ref.ts";
import { referenceTo, withStandardKind } from "./references.ts";

export const parentRef = referenceTo(GATEWAY_GROUP, "Gateway")
  .extend({ sectionName: dnsName.optional(), port: port.optional() })
  .transform(withStandardKind);

export const parentRefs = z.array(parentRef).max(32).default([]);

export const hostnames = z.array(hostname).max(16).default([]);

export const headerName = z
  .string()
  .max(256)
  .regex(/^[A-Za-z0-9!#$%&'*+\-.^_`|~]+$/, "use letters, digits and hyphens, with no spaces or colons");

export const backendObjectRef = referenceTo("", "Service").extend({ port: port.optional() });

export const backendRef = backendObjectRef.extend({ weight: z.int().min(0).max(1_000_000).default(1) });

export type ParentRef = z.output<typeof parentRef>;
export type BackendObjectRef = z.output<typeof backendObjectRef>;
export type BackendRef = z.output<typeof backendRef>;
