const pending = new Set<() => void>();

/** Runs `cleanUp` when this process ends, unless the returned function is called first. */
export function atExit(cleanUp: () => void): () => void {
  pending.add(cleanUp);
  return () => pending.delete(cleanUp);
}

/** Newest first, so that a server is gone before its directory. */
export function cleanUpNow(): void {
  for (const cleanUp of [...pending].reverse()) cleanUp();
  pending.clear();
}

process.on("exit", cleanUpNow);
