import type { Certificate, Change, ProxyCounts, ProxyState } from "../data/api.ts";
import { count } from "../data/format.ts";
import { fleetHref } from "./links.tsx";
import { State, type Tone } from "./state.tsx";

const PROXY_TONES: Record<ProxyState, Tone> = {
  refusing: "bad",
  behind: "warn",
  unknown: "warn",
  starting: "idle",
  current: "good",
};

export const PROXY_STATES = Object.keys(PROXY_TONES) as ProxyState[];

export const ProxyVerdict = ({ state }: { state: ProxyState }) => (
  <State tone={PROXY_TONES[state]}>{state}</State>
);

/** Each count of proxies that are not current leads to those proxies. */
export function FleetVerdict({ name, proxies }: { name: string; proxies: ProxyCounts }) {
  if (proxies.total === 0) return <State tone="idle">no proxies</State>;
  if (proxies.current === proxies.total) return <State tone="good">all current</State>;
  return (
    <span class="states">
      {PROXY_STATES.filter((state) => state !== "current" && proxies[state] > 0).map((state) => (
        <a key={state} href={fleetHref(name, "", { state })}>
          <State tone={PROXY_TONES[state]}>{`${count(proxies[state])} ${state}`}</State>
        </a>
      ))}
    </span>
  );
}

export function ChangeVerdict({ state, streams: { sent, accepted, refused } }: Change) {
  switch (state) {
    case "delivered":
      return <State tone="good">delivered</State>;
    case "pending":
      return <State tone="warn">{`${count(sent - accepted - refused)} of ${count(sent)} pending`}</State>;
    case "refused":
      return <State tone="bad">{`refused by ${count(refused)} of ${count(sent)}`}</State>;
    case "unsent":
      return <State tone="idle">sent to no proxy</State>;
    case "unchanged":
      return <State tone="idle">no effect</State>;
  }
}

export function CertificateVerdict({ state, refusal }: Certificate) {
  if (state === "refused") return <State tone="bad">none served</State>;
  if (state === "expired") return <State tone="bad">expired</State>;
  if (state === "expiring") return <State tone="warn">expiring</State>;
  return refusal ? <State tone="warn">held back</State> : <State tone="good">valid</State>;
}
