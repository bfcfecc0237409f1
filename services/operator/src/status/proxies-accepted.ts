import type { ProxiesVerdict } from "@chancery/gateway-api";
import { type Condition, type Judgement, MAX_MESSAGE_LENGTH, PROXIES_ACCEPTED } from "./conditions.ts";
import type { Report } from "./reports.ts";

/** What the proxies then accept is a stand-in, or nothing at all. */
const REFUSED: Judgement = {
  status: "False",
  reason: "Refused",
  message: "No proxy was sent this generation; the Accepted condition says why",
};

/**
 * Whether the connected proxies of all the object's fleets have accepted its current generation.
 * `beside` are the conditions that it will stand with.
 */
export function proxiesAccepted(report: Report, beside: readonly Condition[] = []): Condition {
  const { generation } = report;
  const isRefused = beside.some(({ type, status }) => type === "Accepted" && status === "False");
  const { message, ...judgement } = isRefused ? REFUSED : judge(report);
  return {
    type: PROXIES_ACCEPTED,
    ...judgement,
    message: message.slice(0, MAX_MESSAGE_LENGTH),
    ...(generation !== undefined && { observedGeneration: generation }),
  };
}

function judge({ verdicts }: Report): Judgement {
  const rejections = [...verdicts].flatMap(([fleet, verdict]) =>
    verdict?.state === "Rejected"
      ? `Rejected in fleet ${fleet}: ${verdict.error ?? "no reason was given"}`
      : [],
  );
  if (rejections.length > 0) return { status: "False", reason: "Rejected", message: rejections.join("; ") };

  const holds = [...verdicts].flatMap(([fleet, verdict]) =>
    verdict?.held ? `In fleet ${fleet}: ${verdict.held}` : [],
  );
  if (holds.length > 0) return { status: "False", reason: "Held", message: holds.join("; ") };

  const heard = [...verdicts.values()].flatMap((verdict) => verdict ?? []);
  const silent = [...verdicts.keys()].filter((fleet) => !verdicts.get(fleet));
  if (silent.length > 0 || heard.some(({ state }) => state === "Pending")) {
    return { status: "False", reason: "Pending", message: describeProgress(heard, silent) };
  }
  // It holds no counts, so that scaling a fleet writes nothing.
  return heard.some(({ state }) => state === "Accepted")
    ? { status: "True", reason: "Accepted", message: "Every connected proxy has accepted this generation" }
    : { status: "Unknown", reason: "NoProxies", message: "No proxy is connected" };
}

function describeProgress(heard: readonly ProxiesVerdict[], silent: readonly string[]): string {
  const total = (field: "accepted" | "connected") => heard.reduce((sum, verdict) => sum + verdict[field], 0);
  const counts = `${total("accepted")} of ${total("connected")} connected proxies have accepted this generation`;
  return silent.length > 0 ? `${counts}; no word yet from ${silent.join(", ")}` : counts;
}
