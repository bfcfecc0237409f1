import { z } from "zod";
import { line, serviceRef } from "./values.ts";

const collector = z.strictObject({
  backendRef: serviceRef.describe("An OpenTelemetry collector's gRPC port"),
  serviceName: line.optional().describe("The resource's `service.name`. By default, the fleet's name"),
});

const accessLog = z
  .strictObject({
    format: z.enum(["Text", "JSON"]).default("Text").describe("A line of text, or named fields"),
    text: z
      .string()
      .max(4096)
      .regex(/^[\t -~]+\n?$/, "write one line of printable ASCII")
      .optional()
      .describe("For Text: the line, with Envoy's `%OPERATORS%`. By default, a common one"),
    fields: z
      .record(line, line)
      .optional()
      .describe("For JSON: each field's value, with Envoy's `%OPERATORS%`. By default, a common set"),
    minStatus: z.int().min(100).max(599).optional().describe("Log only answers with this status or above"),
    otlp: collector
      .optional()
      .describe("Send entries to a collector, and not to the proxy's standard output"),
  })
  .refine(({ format, text, fields }) => (format === "Text" ? fields : text) === undefined, {
    path: ["format"],
    error: "Text goes with text, and JSON with fields; change it, or remove the other",
  });

export const accessLogs = z.array(accessLog).min(1).max(4).describe("Where and how requests are logged");

export const tracing = z
  .strictObject({
    otlp: collector.describe("Where spans go"),
    samplePercent: z
      .number()
      .min(0)
      .max(100)
      .default(100)
      .describe("How many of the requests that come without a decision are traced"),
    attributes: z.record(line, line).optional().describe("Fixed attributes of every span"),
  })
  .describe("Makes a span of each request, and passes W3C trace context on");
