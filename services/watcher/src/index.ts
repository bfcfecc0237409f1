export { asPublished, publishOffline } from "./offline.ts";
export { Watcher, type WatcherOptions } from "./watcher.ts";
