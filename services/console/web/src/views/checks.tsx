import type { Check, CheckOutcome } from "../data/api.ts";
import { useLive } from "../data/use-live.ts";
import { Advice } from "../parts/advice.tsx";
import { Heading, Panel } from "../parts/layout.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { State, type Tone } from "../parts/state.tsx";
import { type Column, Table } from "../parts/table.tsx";

const OUTCOMES: Record<CheckOutcome, [Tone, string]> = {
  ok: ["good", "holds"],
  warn: ["warn", "warning"],
  fail: ["bad", "fails"],
  skipped: ["idle", "skipped"],
};

const COLUMNS: Column<Check>[] = [
  { title: "Part", cell: ({ group }) => <span class="quiet">{group}</span> },
  {
    title: "Outcome",
    cell: ({ outcome }) => <State tone={OUTCOMES[outcome][0]}>{OUTCOMES[outcome][1]}</State>,
  },
];

const FACT: Column<Check> = {
  title: "Check",
  kind: "prose",
  cell: ({ fact, details, hint }) => (
    <>
      {fact}
      <small>{hint ? <Advice text={hint} /> : details.join("; ")}</small>
    </>
  ),
};

const FAULT: Column<Check>[] = [
  {
    title: "What is wrong",
    kind: "prose",
    cell: ({ fact, details }) => (
      <>
        {details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
        <small>Expected: {fact}</small>
      </>
    ),
  },
  { title: "What to do", kind: "prose", cell: ({ cure }) => <Advice text={cure} /> },
];

export function ChecksView() {
  const live = useLive("checks");
  return (
    <>
      <Heading title="Checks" note="The whole chain, in the order in which a change travels" />
      <Loaded live={live}>{({ checks }) => <Outcomes checks={checks} />}</Loaded>
    </>
  );
}

function Outcomes({ checks }: { checks: Check[] }) {
  const amiss = checks.filter(({ outcome }) => outcome === "fail" || outcome === "warn");
  const others = checks.filter((check) => !amiss.includes(check));
  return (
    <>
      {amiss.length > 0 && (
        <Panel title="Needs attention" note="Start with the first">
          <Table folds columns={[...COLUMNS, ...FAULT]} rows={amiss} keyOf={({ id }) => id} />
        </Panel>
      )}
      <Panel title={amiss.length > 0 ? "The other checks" : "Nothing is amiss"}>
        <Table folds columns={[...COLUMNS, FACT]} rows={others} keyOf={({ id }) => id} />
      </Panel>
    </>
  );
}
