import { z } from "zod";

export const respond = z
  .strictObject({
    status: z.int().min(200).max(599).describe("The answer's status"),
    body: z.string().min(1).max(1024).optional().describe("Plain text"),
  })
  .describe("The proxy answers by itself, in place of the rule's backends or redirect");
