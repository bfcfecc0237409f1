import { z } from "zod";

const substitution = z.strictObject({
  pattern: z
    .string()
    .min(1)
    .max(1024)
    .describe("An RE2 expression, sought in the path without its query. Each match is replaced"),
  replacement: z
    .string()
    .max(1024)
    .regex(/^[-A-Za-z0-9/._~!$&'()*+,;=:@%]*$/, "write part of a URL-encoded path, with no query or fragment")
    .describe("`$1` to `$9` stand for the pattern's groups, and `$$` for a dollar sign"),
});

export const rewrite = substitution.describe(
  "Changes the path that the backend gets, and keeps the query. A rule's own URLRewrite of the path wins",
);

export const redirect = z
  .strictObject({
    rewrite: substitution.optional().describe("Makes the path of `Location`, unless the filter gives one"),
    dropQuery: z.boolean().default(false).describe("Leave the request's query out of `Location`"),
  })
  .describe("Adjusts the answer of rules that have a RequestRedirect filter");
