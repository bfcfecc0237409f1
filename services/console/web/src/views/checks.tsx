import type { Check, CheckOutcome } from "../data/api.ts";
import { useLive } from "../data/use-live.ts";
import { Heading } from "../parts/layout.tsx";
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
  {
    title: "What should be true",
    kind: "prose",
    cell: ({ fact, details }) => (
      <>
        {details.length > 0 ? <strong>{fact}</strong> : fact}
        {details.map((detail) => (
          <small key={detail}>{detail}</small>
        ))}
      </>
    ),
  },
  { title: "What to do", kind: "prose", cell: ({ cure }) => cure },
];

export function ChecksView() {
  const live = useLive("checks");
  return (
    <>
      <Heading
        title="Checks"
        note="The whole chain, in the order in which a change travels. Start with the first that fails."
      />
      <Loaded live={live}>
        {({ checks }) => (
          <div class="panel">
            <Table columns={COLUMNS} rows={checks} keyOf={({ id }) => id} />
          </div>
        )}
      </Loaded>
    </>
  );
}
