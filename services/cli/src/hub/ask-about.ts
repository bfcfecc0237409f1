import type { ObjectName, ObjectReport } from "@chancery/console";
import { type Hub, HubError } from "./client.ts";

/** Undefined if the hub does not know the object. */
export const askAbout = (
  hub: Hub,
  object: Omit<ObjectName, "cluster"> & { cluster?: string },
): Promise<ObjectReport | undefined> =>
  hub.ask("object", object).catch((error: unknown) => {
    if (error instanceof HubError && error.code === "unknown") return undefined;
    throw error;
  });
