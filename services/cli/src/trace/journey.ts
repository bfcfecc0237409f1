// What there is to say about a change, apart from how it is drawn.
import type { Change, CheckOutcome, ObjectInFleet, ObjectReport } from "@chancery/console";
import { countProxies, fullNameOf } from "../terminal/words.ts";
import {
  CHANGED_NO_FLEET,
  connectedIn,
  needsNoFleet,
  refusalOf,
  shortfallsOf,
  stalenessOf,
} from "../views/uptake.ts";
import { lengthOf } from "../views/waterfall.ts";

export interface Traced {
  readonly changes: readonly Change[];
  /** Where the changed objects stand now. */
  readonly objects: readonly ObjectReport[];
  /** Other traces' changes that were in the same builds. */
  readonly builtWith: readonly Change[];
}

interface Finding {
  readonly mark: CheckOutcome;
  readonly text: string;
  readonly details?: readonly string[];
}

/** One object in one fleet. The change is missing if it was not seen to happen. */
export interface Journey {
  readonly title: string;
  readonly change?: Change;
  /** The edges with proxies that serve without the change. */
  readonly lagging?: readonly string[];
  readonly findings: readonly Finding[];
}

function findingsOnObject(report: ObjectReport): Finding[] {
  const [refusal, ...details] = refusalOf(report);
  const warnings = [...stalenessOf(report), ...(refusal ? [] : report.problems)];
  return [
    ...(refusal ? [{ mark: "fail", text: refusal, details } as const] : []),
    ...warnings.map((text) => ({ mark: "warn", text }) as const),
  ];
}

function findingOnProxies(inFleet: ObjectInFleet): Finding {
  const { committed, hold, uptake, change } = inFleet;
  const [connected, details] = [connectedIn(uptake), shortfallsOf(inFleet)];
  if (hold) return { mark: "fail", text: `Its latest content is not in this fleet: ${hold}.` };
  if (!committed)
    return { mark: "fail", text: "The builder has yet to commit its latest content to this fleet." };
  if (connected === 0) return { mark: "warn", text: "No proxy is connected." };
  const share = `Accepted by ${uptake.accepted} of ${countProxies(connected)}`;
  if (uptake.accepted < connected) return { mark: "fail", text: `${share}.`, details };
  const time = change?.state === "delivered" ? `, ${lengthOf(change.bars)} after the watcher saw it` : "";
  return { mark: "ok", text: `${share}${time}.`, details };
}

/** What the edges counted then, for a change of which the object's present state says nothing. */
function findingOnStreams({ state, streams: { sent, accepted, refused }, bars }: Change): Finding {
  const share = `Accepted on ${accepted} of ${sent} streams`;
  if (state === "delivered")
    return { mark: "ok", text: `${share}, ${lengthOf(bars)} after the watcher saw it.` };
  if (sent === 0) return { mark: "warn", text: "No proxy is known to have been sent it." };
  return { mark: "fail", text: `${share}, and refused on ${refused}.` };
}

const UNCHANGED: Finding = {
  mark: "ok",
  text: "It left the fleet's configuration as it was, so there was nothing to send.",
};

const UNSEEN: Finding = {
  mark: "skipped",
  text: "There is no waterfall: the hub has not seen it change, only found it in a listing.",
};

const REPLACED: Finding = { mark: "skipped", text: "The object has changed again since." };

function journeyOf(change: Change, report: ObjectReport | undefined): Journey {
  const title = `${fullNameOf(change.object)}${change.deleted ? " (deleted)" : ""} → fleet ${change.fleet}`;
  const isThisChange = ({ fleet, change: latest }: ObjectInFleet) =>
    fleet === change.fleet && latest?.traceId === change.traceId && latest.observedAt === change.observedAt;
  const inFleet = report?.fleets.find(isThisChange);
  const isUnchanged = change.state === "unchanged";
  // A deleted object has no resources left by which to tell that a refusal was of this change.
  if (!report || !inFleet || (change.deleted && change.state === "refused")) {
    const outcome = isUnchanged ? UNCHANGED : findingOnStreams(change);
    return { title, change, findings: [outcome, ...(report?.hash && !inFleet ? [REPLACED] : [])] };
  }
  const outcome = report.refusal ? [] : [...(isUnchanged ? [UNCHANGED] : []), findingOnProxies(inFleet)];
  const lagging = inFleet.laggards.flatMap(({ edge, state }) => (state === "starting" ? [] : edge));
  return { title, change, lagging, findings: [...findingsOnObject(report), ...outcome] };
}

function findingsOnNoFleet(report: ObjectReport): Finding[] {
  if (!needsNoFleet(report)) return [{ mark: "fail", text: "No fleet uses it." }];
  return report.refusal ? [] : [{ mark: "ok", text: CHANGED_NO_FLEET }];
}

/** For an object of which the hub remembers no change, in some of its fleets or because it has none. */
function untimedJourneysOf(report: ObjectReport): Journey[] {
  const name = fullNameOf(report.object);
  const own = findingsOnObject(report);
  if (report.fleets.length === 0) return [{ title: name, findings: [...own, ...findingsOnNoFleet(report)] }];
  return report.fleets
    .filter(({ change }) => !change)
    .map((inFleet) => ({
      title: `${name} → fleet ${inFleet.fleet}`,
      findings: [
        ...own,
        ...(report.refusal ? [] : [findingOnProxies(inFleet)]),
        ...(inFleet.committed ? [UNSEEN] : []),
      ],
    }));
}

export const journeysOfObject = (report: ObjectReport): Journey[] => [
  ...report.fleets.flatMap(({ change }) => (change ? journeyOf(change, report) : [])),
  ...untimedJourneysOf(report),
];

export function journeysOfTrace({ changes, objects }: Traced): Journey[] {
  const reports = new Map(objects.map((report) => [fullNameOf(report.object), report]));
  return changes.map((change) => journeyOf(change, reports.get(fullNameOf(change.object))));
}

export const hasFailure = ({ findings }: Journey): boolean => findings.some(({ mark }) => mark === "fail");
