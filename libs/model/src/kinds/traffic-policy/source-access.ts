import { z } from "zod";
import { addressRanges } from "./values.ts";

export const sourceAccess = z
  .strictObject({
    allow: addressRanges.optional().describe("Only these may pass. By default, all that are not denied"),
    deny: addressRanges.optional().describe("These may not pass, even if `allow` covers them"),
  })
  .refine(({ allow, deny }) => allow ?? deny, "is empty; give allow, deny or both")
  .describe(
    "Which client addresses may pass. The others get 403, or a closed connection on a TCP or TLS route",
  );
