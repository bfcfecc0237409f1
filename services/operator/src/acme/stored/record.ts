// What is remembered of one certificate. Times are in milliseconds since 1970.
import { dns01 } from "@chancery/model";
import { z } from "zod";
import { httpsUrl } from "../protocol/messages.ts";

const time = z.number();
const failure = z.object({ reason: z.string(), message: z.string() });

const httpProofs = z.object({
  type: z.literal("http-01"),
  challenges: z.array(
    z.object({
      name: z.string(),
      spec: z.object({ hostname: z.string(), token: z.string(), keyAuthorization: z.string() }),
    }),
  ),
});

const dnsProofs = z.object({
  type: z.literal("dns-01"),
  /** A copy, so that the records can be removed after the spec has changed or gone. */
  dns01,
  records: z.array(z.object({ zone: z.string(), name: z.string(), value: z.string() })),
});

const proofs = z.discriminatedUnion("type", [httpProofs, dnsProofs]);

const order = z.object({
  terms: z.string(),
  /** The account's URL. */
  account: z.string(),
  startedAt: time,
  /** It is for a certificate that was issued a short while ago, and has gone from its Secret. */
  isRepeat: z.boolean().optional(),
  /** `newOrder` may have been sent. */
  isSent: z.boolean().optional(),
  /** How often the CA answered `newOrder` with an error of its own. */
  serverErrors: z.int().optional(),
  url: httpsUrl.optional(),
  proofs: proofs.optional(),
  presentedAt: time.optional(),
  /** The CA has been told to validate every proof. */
  isAnswered: z.boolean().optional(),
  pollAt: time.optional(),
});

export const record = z.object({
  order: order.optional(),
  /** Proofs that no order needs, and that may still be out there. */
  leftovers: z.array(z.object({ proofs, since: time, retryAt: time })).default([]),
  /** Our own patience, which an edit resets. */
  backoff: z
    .object({ attempt: z.string(), refusals: z.int(), faults: z.int(), until: time, failure })
    .optional(),
  /** The last order that was fulfilled, and how many in a row were repeats. */
  issued: z.object({ attempt: z.string(), at: time, repeats: z.int() }).optional(),
  /** Each `Retry-After`, which nothing resets. */
  holds: z.array(z.object({ host: z.string(), until: time, failure })).default([]),
  advice: z
    .object({
      serial: z.string(),
      /** When the certificate was first seen. */
      since: time,
      askAt: time,
      window: z.object({ start: time, end: time, chosen: time }).optional(),
    })
    .optional(),
});

export type HttpProofs = z.output<typeof httpProofs>;
export type DnsProofs = z.output<typeof dnsProofs>;
export type Proofs = z.output<typeof proofs>;
export type OpenOrder = z.output<typeof order>;
export type AcmeRecord = z.output<typeof record>;
