import { z } from "zod";
import { line, secretRef, token } from "./values.ts";

export const basicAuth = z
  .strictObject({
    secretRef: secretRef.describe("Its entry `auth` is an htpasswd file"),
    realm: line.optional().describe("What a browser shows when it asks for the password"),
    userHeader: token.optional().describe("Tells the backend the user's name"),
  })
  .describe("Asks for a user name and password. `Authorization` does not reach the backend");
