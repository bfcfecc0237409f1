// What a CA sends, as far as it is used. Unknown fields and challenge types are ignored, as RFC 8555 asks.
import { z } from "zod";

const MAX_NAMES = 100;

export const httpsUrl = z.url({ protocol: /^https$/ }).max(2048);

const status = z.enum([
  "pending",
  "ready",
  "processing",
  "valid",
  "invalid",
  "deactivated",
  "expired",
  "revoked",
]);
const time = z.string().transform(Date.parse).pipe(z.number());

const complaint = z.object({
  type: z.string().regex(/^urn:ietf:params:acme:error:\w{1,64}$/),
  detail: z.string().optional(),
});

export const problem = complaint.extend({ subproblems: z.array(complaint).optional().catch(undefined) });

export const directory = z.object({
  newNonce: httpsUrl,
  newAccount: httpsUrl,
  newOrder: httpsUrl,
  renewalInfo: httpsUrl.optional(),
  meta: z
    .object({
      externalAccountRequired: z.boolean().optional(),
      profiles: z.record(z.string(), z.unknown()).optional(),
    })
    .optional(),
});

export const account = z.object({ orders: httpsUrl.optional().catch(undefined) });

export const orderList = z.object({ orders: z.array(httpsUrl).nullish() });

export const order = z.object({
  status,
  identifiers: z.array(z.object({ value: z.string() })),
  profile: z.string().optional(),
  authorizations: z.array(httpsUrl).max(MAX_NAMES),
  finalize: httpsUrl,
  certificate: httpsUrl.optional(),
  error: problem.optional().catch(undefined),
});

export const challenge = z.object({
  type: z.string(),
  url: httpsUrl,
  status,
  token: z.string().optional(),
  error: problem.optional().catch(undefined),
});

export const authorization = z.object({
  status,
  /** Without the `*.` of a wildcard. */
  identifier: z.object({ value: z.string() }),
  challenges: z.array(challenge).default([]),
});

export const renewalInfo = z.object({
  suggestedWindow: z.object({ start: time, end: time }).refine(({ start, end }) => start < end),
});

export type Problem = z.output<typeof problem>;
export type Directory = z.output<typeof directory>;
export type Order = z.output<typeof order>;
export type Authorization = z.output<typeof authorization>;
