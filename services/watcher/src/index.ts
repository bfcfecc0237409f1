export { asPublished, publishOffline } from "./offline.ts";
export { followSealKey } from "./seal-key-file.ts";
export { Watcher, type WatcherOptions } from "./watcher.ts";
