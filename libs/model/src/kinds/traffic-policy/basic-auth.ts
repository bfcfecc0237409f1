import { z } from "zod";
import { identityHeader, line, secretRef } from "./values.ts";

export const basicAuth = z
  .strictObject({
    secretRef: secretRef.describe("Its entry `auth` is an htpasswd file of `{SHA}` hashes"),
    realm: line
      .regex(/^[^"\\]*$/, "remove its quotes and backslashes")
      .optional()
      .describe("What a browser shows when it asks for the password"),
    userHeader: identityHeader.optional().describe("Tells the backend the user's name"),
  })
  .describe("Asks for a user name and password. `Authorization` does not reach the backend");
