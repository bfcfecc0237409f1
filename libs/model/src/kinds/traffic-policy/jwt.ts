import { z } from "zod";
import {
  exactlyOneOf,
  identityHeader,
  line,
  positiveDuration,
  secretRef,
  serviceOrPublicHost,
  serviceRef,
  token,
  url,
} from "./values.ts";

const keys = z
  .strictObject({
    secretRef: secretRef.optional().describe("Its entry `jwks` is the key set"),
    url: url.optional().describe("Where the proxies fetch the key set"),
    backendRef: serviceRef
      .optional()
      .describe(
        "The Service that answers `url`. Without one, `url` must be https, with a publicly trusted certificate",
      ),
    cacheFor: positiveDuration.default("10m").describe("How long a fetched key set is used"),
  })
  .check(exactlyOneOf("secretRef", "url"), serviceOrPublicHost);

const tokenSource = z
  .strictObject({
    header: token.optional().describe("A header whose whole value is the token"),
    cookie: token.optional().describe("A cookie"),
    queryParameter: token.optional().describe("A query parameter"),
  })
  .check(exactlyOneOf("header", "cookie", "queryParameter"));

const claimHeader = z.strictObject({
  claim: line.describe("The claim's name, with dots for a nested one"),
  header: identityHeader.describe("The header that carries it. A client's own is removed"),
});

const provider = z.strictObject({
  issuer: line.describe("What the claim `iss` must be"),
  audiences: z.array(line).min(1).max(16).optional().describe("`aud` must hold one. By default, any will do"),
  keys: keys.describe("The JSON Web Key Set that signs its tokens"),
  from: z
    .array(tokenSource)
    .min(1)
    .max(4)
    .optional()
    .describe("Where the token is. By default, in `Authorization: Bearer`"),
  claimHeaders: z.array(claimHeader).max(16).default([]).describe("Claims to tell the backend"),
  forwardToken: z.boolean().default(false).describe("Let the token reach the backend"),
});

export const jwt = z
  .strictObject({ providers: z.array(provider).min(1).max(8).describe("A token of any one will do") })
  .describe("Asks for a valid JSON Web Token. Other requests get 401, or 403 for a wrong audience");
