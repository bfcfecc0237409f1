import * as http from "node:http";
import * as https from "node:https";
import type { TlsFollower } from "./follower.ts";

/** HTTPS if there are TLS files. New connections get the newest certificate, and open ones are left alone. */
export function createWebServer(
  tls: TlsFollower | undefined,
  onRequest: http.RequestListener,
): http.Server | https.Server {
  if (!tls) return http.createServer(onRequest);
  const server = https.createServer(tls.secureOptions(), onRequest);
  const unsubscribe = tls.onChange(() => server.setSecureContext(tls.secureOptions()));
  return server.once("close", unsubscribe);
}
