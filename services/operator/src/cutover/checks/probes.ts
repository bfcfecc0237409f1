import type { CutoverCheck, CutoverHost, CutoverSpec, Side } from "@chancery/model";
import type { Answer, Probe } from "../facts/facts.ts";
import { otherSide, TITLES } from "../plan/hosts.ts";
import { type Finding, fail, rowsOf, warn } from "./check.ts";

type Reply = Extract<Answer, { status: number }>;

const isReply = (answer: Answer): answer is Reply => answer.failure === undefined;

/** A query's values are left out, since a sign-in redirect has a new nonce each time. */
function targetOf({ location }: Reply, base: string): string | undefined {
  if (location === undefined || !URL.canParse(location, base)) return location;
  const { origin, pathname, searchParams } = new URL(location, base);
  // On its way to HTTPS or to `www`, nginx drops a final slash, which the next redirect puts back.
  const { origin: askedAt, pathname: asked } = new URL(base);
  const isSamePage = origin !== askedAt && `${pathname}/` === asked;
  const names = [...new Set(searchParams.keys())].sort().map((name) => `${name}=...`);
  return origin + (isSamePage ? asked : pathname) + (names.length > 0 ? `?${names.join("&")}` : "");
}

function describe(answer: Answer, url: string): string {
  if (!isReply(answer)) return `gives no answer (${answer.failure})`;
  const target = targetOf(answer, url);
  return `answers ${answer.status}${target ? ` to ${target}` : ""}`;
}

interface Terms {
  readonly to: Side;
  readonly host: CutoverHost;
  readonly isAccepted: boolean;
}

/**
 * Before a host first moves, any difference stops it. Afterwards the two sides may have drifted apart, and the
 * Gateway may be the very reason for going back. Then only a destination that plainly does not serve stops it.
 */
function* differencesIn({ url, answers }: Probe, { to, host, isAccepted }: Terms): Iterable<Finding> {
  const from = otherSide(to);
  const isStrict = to === "Gateway" && !host.hasLeft;
  const before = answers[from].find(isReply);
  const [silent] = answers[from];
  if (!before && isStrict) {
    yield fail(
      `${url}: ${TITLES[from]} ${silent ? `at ${silent.address} ${describe(silent, url)}` : "has no address"}`,
    );
  }
  if (answers[to].length === 0) yield fail(`${url}: ${TITLES[to]} has no address`);
  for (const after of answers[to]) {
    const lead = `${url}: ${TITLES[to]} at ${after.address}`;
    if (!isReply(after)) yield fail(`${lead} ${describe(after, url)}`);
    if (!isReply(after) || !before) continue;

    if (!isAccepted && describe(after, url) !== describe(before, url)) {
      // An error of the Gateway's is no standard to hold nginx to.
      const isStandard = to === "Gateway" || before.status < 400;
      const isBroken = isStandard && (after.status === 404 || after.status >= 500);
      const difference = `${lead} ${describe(after, url)}, and ${TITLES[from]} ${describe(before, url)}`;
      yield isStrict || isBroken
        ? fail(`${difference}; put that right, or list the URL in spec.acceptedDifferences`)
        : warn(difference);
    }
    // nginx's stand-in for a missing certificate is for no host, and any other is as good.
    const [old, next] = [before.certificate, after.certificate];
    if (!old?.coversHost || old.fingerprint === next?.fingerprint) continue;
    if (to === "Ingress" && host.certificate === "SelfSigned") continue;
    const difference = `${host.name}: ${TITLES[to]} serves certificate ${next?.serial}, and ${TITLES[from]} ${old.serial}`;
    yield isStrict || !next?.coversHost ? fail(`${difference}; have both use one Secret`) : warn(difference);
  }
}

export function checkProbes(
  probes: readonly Probe[],
  hosts: readonly CutoverHost[],
  { acceptedDifferences = [] }: CutoverSpec,
  to: Side,
): CutoverCheck[] {
  const findings = hosts.flatMap((host) => {
    const own = probes.filter((probe) => probe.host === host.name);
    if (own.length === 0) return [fail(`${host.name} has not been probed yet`)];
    return own.flatMap((probe) => [
      ...differencesIn(probe, { to, host, isAccepted: acceptedDifferences.includes(probe.url) }),
    ]);
  });
  const healthy = "both load balancers give the same status, redirect and certificate";
  return rowsOf({ name: "probes", healthy }, findings);
}
