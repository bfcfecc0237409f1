import { z } from "zod";
import { line, serviceRef, urlPath } from "./values.ts";

const collector = z.strictObject({
  backendRef: serviceRef.describe("An OpenTelemetry collector's gRPC port"),
  serviceName: line.optional().describe("The resource's `service.name`. By default, the fleet's name"),
});

const accessLog = z
  .strictObject({
    format: z.enum(["Text", "JSON"]).default("Text").describe("A line of text, or named fields"),
    text: z
      .string()
      .min(1)
      .max(4096)
      .optional()
      .describe("For Text: the line, with Envoy's `%OPERATORS%`. By default, Envoy's own"),
    fields: z
      .record(line, line)
      .optional()
      .describe("For JSON: each field's value, with Envoy's `%OPERATORS%`. By default, a common set"),
    minStatus: z.int().min(100).max(599).optional().describe("Log only answers with this status or above"),
    file: urlPath.optional().describe("A file of the proxy's to write to. By default, its standard output"),
    otlp: collector.optional().describe("Send entries to a collector instead"),
  })
  .refine(({ format, text, fields }) => (format === "Text" ? fields : text) === undefined, {
    path: ["format"],
    error: "Text goes with text, and JSON with fields; change it, or remove the other",
  })
  .refine(({ file, otlp }) => !(file && otlp), "give file or otlp, and list another log for the other");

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
