import { z } from "zod";
import { listOf, ObjectName, time } from "./common.ts";

export const CutoverHost = z.object({
  name: z.string(),
  phase: z.string().describe("Waiting, Moving, Verifying or Moved"),
  mover: z.string().describe("Who moves its record: Operator, ExternalDNS or User"),
  record: z.string().describe("Ours, Adopted, Missing, Wildcard or Unreadable"),
  certificate: z.string().describe("Shared, HandedOver, SelfSigned or None"),
  note: z.string().optional().describe("What it is waiting for"),
});
export type CutoverHost = z.infer<typeof CutoverHost>;

export const Cutover = z.object({
  object: ObjectName,
  to: z.string().optional().describe("Gateway or Ingress"),
  phase: z.string().optional().describe("As in its status. Absent until an operator has taken it up"),
  message: z.string(),
  blocked: z.boolean().describe("Whether it needs a person"),
  holdUntil: time.optional(),
  hosts: z.array(CutoverHost),
});
export type Cutover = z.infer<typeof Cutover>;

export const CutoverList = listOf(Cutover);
export type CutoverList = z.infer<typeof CutoverList>;
