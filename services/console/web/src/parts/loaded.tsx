import type { ComponentChildren } from "preact";
import { clock, span } from "../data/format.ts";
import type { Live } from "../data/use-live.ts";
import { State } from "./state.tsx";

interface Props<Data> {
  live: Live<Data>;
  children(data: Data): ComponentChildren;
}

/** Shows an answer, and never lets an old one pass for current. */
export function Loaded<Data>({ live: { data, at, refusal, busy }, children }: Props<Data>) {
  const willPass = (refusal?.status ?? 500) >= 500;
  return (
    <div class="stack" aria-busy={busy}>
      {refusal && (
        <p class={willPass ? "notice bad" : "notice warn"} role="alert">
          <State tone={willPass ? "bad" : "warn"}>{refusal.error.replace(/\.?$/, ".")}</State>{" "}
          {at && `What you see is stale: it is from ${clock(at)} UTC, ${span(Date.now() - at)} ago. `}
          {willPass && "Trying again."} {refusal.status === 503 && <a href="/checks">See the checks</a>}
        </p>
      )}
      {data ? children(data) : !refusal && <p class="empty quiet">Loading…</p>}
    </div>
  );
}
