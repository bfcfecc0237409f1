import type { Commit, Entry } from "../store.ts";

/** Revisions are times, so they are too long for Lua to print as numbers. */
export const revisionOf = (step: number): number => (step === 0 ? 0 : 1_800_000_000_000 + step);

export const commitOf = (step: number): Commit => ({
  revision: revisionOf(step),
  positions: { eu: { epoch: 1, sequence: step } },
  typeVersions: { secret: `${revisionOf(step)}-hash` },
  causes: [],
  traceparent: "",
  builtAt: 1.5,
  holds: "",
  renderer: "a release",
  held: { frozen: step },
});

/** Its body is not valid UTF-8. */
export const entryOf = (id: string, bytes = 4): Entry => ({
  version: `1-${id}`,
  id,
  resource: {
    body: Buffer.alloc(bytes, 0xff),
    dependsOn: [],
    localities: [],
    slots: [],
    origins: [id],
    sealedKey: { keyId: "key", jwe: "sealed" },
  },
});
