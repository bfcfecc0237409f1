export type {
  Bulletin,
  Bus,
  ClusterMessage,
  ClusterStream,
  Follower,
  Heartbeat,
  StatusStream,
  StatusUpdate,
  Update,
} from "./bus.ts";
export { DIRECTORY_UID, isUnreadable, MAX_FILES_NAMED, MAX_RECORD_BYTES } from "./bus.ts";
export type {
  CertificateRefusal,
  CertificateReply,
  CertificateRequest,
  CertificateTerms,
} from "./certificate-desk.ts";
export { MemoryBus } from "./memory-bus.ts";
export { connectNatsBus } from "./nats/nats-bus.ts";
