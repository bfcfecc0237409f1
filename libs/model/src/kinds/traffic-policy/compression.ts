import { z } from "zod";
import { bytesIn, size } from "./values.ts";

const mediaType = z
  .string()
  .max(128)
  .regex(/^[-+.a-z0-9]+\/[-+.a-z0-9]+$/, 'write a lower-case media type, such as "text/html"');

export const compression = z
  .strictObject({
    algorithms: z
      .array(z.enum(["Brotli", "Gzip", "Zstd"]))
      .min(1)
      .max(3)
      .default(["Brotli", "Gzip"])
      .describe("Of those that a client likes equally, the first is used"),
    minSize: size
      .refine((text) => bytesIn(text) <= 2 ** 30, "must be at most 1Gi")
      .default("1Ki")
      .describe("An answer that is known to be shorter is left as it is"),
    contentTypes: z
      .array(mediaType)
      .min(1)
      .max(64)
      .optional()
      .describe("By default, the common types of text, script, JSON, XML and SVG"),
  })
  .describe("Compresses answers for clients that accept it");
