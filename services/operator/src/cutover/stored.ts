import { admit, type Cutover, type CutoverStatus, cutoverStatus } from "@chancery/model";
import type { Draft } from "@chancery/source";
import { z } from "zod";
import { CUTOVER } from "../object-types.ts";
import { UNSTARTED } from "./decide.ts";

/** `chancery cutover confirm` writes it. It holds no time: the operator's own clock starts the hold. */
export const CONFIRMED = "chancery.dev/confirmed";

const confirmations = z.object({ leg: z.int(), hosts: z.array(z.string()) });

export type Stored =
  | { readonly cutover: Cutover; readonly status: CutoverStatus; readonly fault?: undefined }
  /** Without a status, what is stored cannot be read, and must not be written over. */
  | { readonly cutover?: undefined; readonly status?: CutoverStatus; readonly fault: string };

export function readCutover(manifest: Draft): Stored {
  const status = manifest.status === undefined ? UNSTARTED : cutoverStatus.safeParse(manifest.status).data;
  if (!status)
    return { fault: "status: it was edited, or a newer release wrote it; upgrade, or undo the edit" };
  const admission = admit({ ...manifest, apiVersion: CUTOVER.apiVersion, kind: CUTOVER.kind }, "drop");
  const { object, refusal } = admission.outcome === "read" ? admission.record : {};
  if (object?.kind === "Cutover") return { cutover: object, status };
  return {
    status,
    fault: refusal ? `${refusal.field}: ${refusal.message}` : "metadata: check the name and namespace",
  };
}

/** A confirmation lapses when the cutover turns around. */
export function confirmedIn({ metadata }: Draft, { leg }: CutoverStatus): string[] {
  try {
    const confirmed = confirmations.parse(JSON.parse(metadata.annotations?.[CONFIRMED] ?? ""));
    return confirmed.leg === leg ? confirmed.hosts : [];
  } catch {
    return [];
  }
}
