import type { StatusUpdate } from "@chancery/bus";
import type { ReportedStatus } from "@chancery/gateway-api";
import { isDnsLabel, parseKey } from "@chancery/model";
import { z } from "zod";

/** Its outline only: the API server judges the status itself, and refuses it for that object alone. */
const outline = z.looseObject({
  fleets: z.array(z.string()),
  status: z.looseObject({}),
  warnings: z.array(z.looseObject({ reason: z.string(), message: z.string() })),
});

/** Undefined for a tombstone. Throws for what is malformed, such as a key that could not be part of a path. */
export function readUpdate({ key, status }: StatusUpdate): ReportedStatus | undefined {
  const ref = parseKey(key);
  const isNamed = ref && /^[a-z0-9]/.test(ref.name) && (ref.namespace === "" || isDnsLabel(ref.namespace));
  if (!isNamed) throw new Error("its key names no object of a kind that this release knows");
  if (status === "") return undefined;
  const reported = JSON.parse(status);
  const { error } = outline.safeParse(reported);
  if (error)
    throw new Error(`its field ${z.core.toDotPath(error.issues[0]?.path ?? [])} is missing or malformed`);
  return reported;
}
