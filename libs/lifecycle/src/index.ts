export * from "./address.ts";
export { readCredential } from "./credential-file.ts";
export { serveOps } from "./ops-server.ts";
export { type Own, runUntilSignalled } from "./process.ts";
export type { Service, Stoppable } from "./service.ts";
export { readAuthorityFolder } from "./tls/authority-folder.ts";
export type { TlsLocation } from "./tls/files.ts";
export type { TlsNeed } from "./tls/fitness.ts";
export { TlsFollower } from "./tls/follower.ts";
export {
  readCaBundle,
  type SecureOptions,
  secureOptionsOf,
  type TlsMaterial,
  type TlsPair,
} from "./tls/material.ts";
export { OwnCertificates } from "./tls/own-certificates.ts";
export { createWebServer } from "./tls/web-server.ts";
export { type TlsFolder, writeTlsFolder } from "./tls/write-folder.ts";
export { Worker } from "./worker.ts";
