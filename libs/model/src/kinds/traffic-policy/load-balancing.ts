import { z } from "zod";
import { dnsName } from "../../names.ts";
import { positiveDuration, token, urlPath } from "./values.ts";

const NAMED = ["Header", "Cookie", "QueryParameter"] as const;

const hashInput = z
  .strictObject({
    type: z.enum([...NAMED, "ClientAddress", "Path", "PathAndQuery"]).describe("The part of the request"),
    name: token.optional().describe("Of the header, cookie or query parameter"),
  })
  .refine(({ type, name }) => NAMED.some((named) => named === type) === (name !== undefined), {
    path: ["name"],
    error: `is required for ${NAMED.join(", ")}, and has no meaning for other types`,
  });

export const loadBalancing = z
  .strictObject({
    algorithm: z.enum(["LeastRequest", "RoundRobin", "Random", "Hash"]).describe("By default, LeastRequest"),
    hashBy: z
      .array(hashInput)
      .min(1)
      .max(8)
      .optional()
      .describe("With Hash: requests that agree in all of these go to one endpoint"),
  })
  .refine(({ algorithm, hashBy }) => (algorithm === "Hash") === (hashBy !== undefined), {
    path: ["hashBy"],
    error: 'goes with "algorithm: Hash"; give both or neither',
  })
  .describe("How a backend's endpoint is chosen");

export const stickySessions = z
  .strictObject({
    cookie: token.default("chancery-session").describe("The cookie's name"),
    path: urlPath
      .refine((path) => !path.includes(";"), 'write ";" as "%3B"')
      .default("/")
      .describe("The cookie's `Path`"),
    domain: dnsName.optional().describe("The cookie's `Domain`"),
    maxAge: positiveDuration.optional().describe("How long it lasts. By default, until the browser closes"),
    secure: z.boolean().default(false).describe("Browsers send it only over HTTPS"),
    sameSite: z.enum(["Strict", "Lax", "None"]).optional().describe("The cookie's `SameSite`"),
  })
  .describe("Keeps a client on one endpoint for as long as that is healthy, by a cookie that the proxy sets");
