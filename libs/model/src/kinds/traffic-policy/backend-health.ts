import { z } from "zod";
import { dnsName } from "../../names.ts";
import { count, percent, positiveDuration, urlPath } from "./values.ts";

export const healthCheck = z
  .strictObject({
    protocol: z.enum(["HTTP", "GRPC", "TCP"]).default("HTTP").describe("TCP only connects"),
    path: urlPath.optional().describe("For HTTP: what to ask for. By default `/`"),
    host: dnsName.optional().describe("For HTTP and GRPC: the host to ask for"),
    statusCodes: z
      .array(z.int().min(100).max(599))
      .min(1)
      .max(16)
      .optional()
      .describe("For HTTP: the healthy answers. By default, any 2xx"),
    interval: positiveDuration.default("10s").describe("The time between checks"),
    timeout: positiveDuration.default("2s").describe("How long a check may take"),
    unhealthyAfter: count.default(3).describe("How many failures in a row take an endpoint out"),
    healthyAfter: count.default(1).describe("How many passes in a row bring it back"),
  })
  .describe("Each proxy probes each endpoint, and sends requests only to those that pass");

export const outlierDetection = z
  .strictObject({
    consecutiveErrors: count.default(5).describe("How many 5xx answers or failed connections in a row"),
    ejectFor: positiveDuration.default("30s").describe("How long it is left out. It grows with each repeat"),
    maxEjectedPercent: percent.default(50).describe("How much of a backend may be left out at once"),
  })
  .describe("Leaves out, for a while, an endpoint whose requests keep failing");

export const circuitBreaker = z
  .strictObject({
    maxConnections: count.optional().describe("Open connections"),
    maxPendingRequests: count.optional().describe("Requests that wait for a connection"),
    maxRequests: count.optional().describe("Requests under way"),
    maxRetries: count.optional().describe("Retries under way"),
  })
  .describe(
    "What each proxy may ask of a backend at once. The excess gets 503. By default there is no limit",
  );
