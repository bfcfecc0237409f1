import { z } from "zod";
import { identityHeader, positiveDuration, serviceOrPublicHost, serviceRef, token, url } from "./values.ts";

const signIn = z.strictObject({
  url: z
    .string()
    .max(2048)
    .refine(
      (text) => url.safeParse(text.replace(/^\{scheme\}:/, "https:")).success,
      'write a URL such as "https://{host}/start", with no credential in it',
    )
    .describe(
      "Where to send the client. `{scheme}` and `{host}` stand for the request's, and `{path}` and `{url}` for its path with the query and its whole URL, escaped",
    ),
  returnParameter: token
    .default("rd")
    .describe("The query parameter that carries the request's own URL. It is added unless `url` has it"),
});

export const externalAuth = z
  .strictObject({
    protocol: z.enum(["HTTP", "GRPC"]).default("HTTP").describe("GRPC is Envoy's `ext_authz` service"),
    url: url
      .optional()
      .describe(
        "For HTTP: exactly what is asked for, with no body. The request is told in `X-Original-URL`, " +
          "`X-Original-Method` and `X-Auth-Request-Redirect`. 2xx lets it pass, and 401 and 403 go to the client",
      ),
    backendRef: serviceRef
      .optional()
      .describe("The Service to ask. Without one, `url` must be https, with a publicly trusted certificate"),
    method: z.enum(["GET", "HEAD", "POST"]).default("GET").describe("For HTTP: the method to ask with"),
    requestHeaders: z
      .array(token)
      .max(64)
      .optional()
      .describe("The client's headers that the service gets. By default, all"),
    responseHeaders: z
      .array(identityHeader)
      .max(64)
      .default([])
      .describe(
        "Headers of the service's answer that the backend gets. A client's own are removed. A GRPC service may set others too",
      ),
    signIn: signIn.optional().describe("For HTTP: turns the service's 401 into a 302"),
    timeout: positiveDuration.default("10s").describe("How long the service has to answer"),
  })
  .refine(({ protocol, url }) => (protocol === "HTTP") === (url !== undefined), {
    path: ["url"],
    error: "is required for protocol HTTP, and has no meaning for GRPC",
  })
  .refine(({ url, backendRef }) => url ?? backendRef, { path: ["backendRef"], error: "is required; add it" })
  .check(serviceOrPublicHost)
  .describe("Asks a service whether each request may pass. If the service fails, the request gets 500");
