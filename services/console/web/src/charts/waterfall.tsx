import { useState } from "preact/hooks";
import type { Bar } from "../data/api.ts";
import { count, estimated, measured, plural } from "../data/format.ts";
import { type Column, Table } from "../parts/table.tsx";
import { HOPS } from "./hops.ts";
import { percent, ticksTo } from "./scale.ts";
import { endOf, lastEndOf, type Stage, stagesOf } from "./stages.ts";

const EDGES_AT_FIRST = 4;

export function Waterfall({ bars }: { bars: readonly Bar[] }) {
  const [everyEdge, setEveryEdge] = useState(false);
  const stages = stagesOf(bars);
  const edges = [...new Set(stages.flatMap(({ bar }) => bar.edge ?? []))];
  const hidden = everyEdge ? [] : edges.slice(EDGES_AT_FIRST);
  const axis = axisOf(bars);

  const columns: Column<Stage>[] = [
    { title: "Hop", cell: (stage) => <Label {...stage} /> },
    { title: "Took", kind: "number", cell: ({ bar }) => took(bar) },
    {
      title: "Done at",
      kind: "number",
      cell: ({ bar, doubt }) => !bar.estimated && <span class="quiet">{measured(endOf(bar), doubt)}</span>,
    },
    {
      title: "Timeline",
      kind: "graphic",
      header: <Ruler axis={axis} />,
      cell: (stage) => <Track {...stage} axis={axis} />,
    },
  ];

  return (
    <div class="waterfall">
      <Table
        folds
        columns={columns}
        rows={stages.filter(({ bar }) => !bar.edge || !hidden.includes(bar.edge))}
        keyOf={({ bar }) => `${bar.hop} ${bar.edge}`}
      />
      <footer>
        <span>
          0 is when the watcher saw the change.{" "}
          {bars.some((bar) => bar.estimated)
            ? "The source's bar is its usual watch delay, not a measurement of this write."
            : "This source's delay before that is not measured."}{" "}
          ± is what the clocks of two hosts leave unknown.
        </span>
        {edges.length > EDGES_AT_FIRST && (
          <button type="button" onClick={() => setEveryEdge(!everyEdge)}>
            {everyEdge ? "Show only the slowest edges" : `Show ${plural(hidden.length, "quicker edge")}`}
          </button>
        )}
      </footer>
    </div>
  );
}

const took = (bar: Bar) =>
  bar.estimated ? estimated(bar.duration) : measured(bar.duration, bar.uncertainty);

function Label({ bar: { hop, edge }, acks }: Stage) {
  if (acks.length > 0) {
    return (
      <span class="nested">
        ACKs <span class="quiet">{acks.map((ack) => `${ack.ack} ${took(ack)}`).join(" · ")}</span>
      </span>
    );
  }
  return (
    <>
      {HOPS[hop].label} <span class="quiet">{edge ?? HOPS[hop].covers}</span>
    </>
  );
}

type Axis = ReturnType<typeof axisOf>;

function axisOf(bars: readonly Bar[]) {
  const from = Math.min(0, ...bars.map(({ start }) => start));
  const to = Math.max(0.1, lastEndOf(bars));
  const length = (to - from) * 1.06;
  return {
    ticks: ticksTo(to - from, 6).filter((tick) => tick <= to),
    x: (time: number) => percent((time - from) / length + 0.01),
    // Even the quickest hop is seen where it happened.
    width: (duration: number) => percent(Math.max(0.003, duration / length)),
  };
}

const Ruler = ({ axis }: { axis: Axis }) => (
  <svg class="ruler" aria-hidden="true">
    {axis.ticks.map((tick) => (
      <text key={tick} x={axis.x(tick)} y="13" text-anchor="middle">
        {tick === 0 ? 0 : `${count(tick)} ms`}
      </text>
    ))}
  </svg>
);

function Track({ bar, acks, axis: { ticks, x, width } }: Stage & { axis: Axis }) {
  const end = endOf(bar);
  const [earliest, latest] = [Math.max(0, end - bar.uncertainty), end + bar.uncertainty];
  return (
    <svg class="track" aria-hidden="true">
      {ticks.map((tick) => (
        <line key={tick} class="grid" x1={x(tick)} x2={x(tick)} y2="100%" />
      ))}
      <rect
        class={bar.estimated ? "estimate" : bar.ack ? "faint" : "solid"}
        x={x(bar.start)}
        width={width(bar.duration)}
        y="9"
        height="13"
        rx="2"
      />
      {bar.uncertainty > 0 && <line class="whisker" x1={x(earliest)} x2={x(latest)} y1="15.5" y2="15.5" />}
      {acks.map((ack) => (
        <circle key={ack.ack} class="ack" cx={x(endOf(ack))} cy="15.5" r="4" />
      ))}
    </svg>
  );
}

/** A whole waterfall in one line. `scale` is the time that fills its width. */
export function Strip({ bars, scale }: { bars: readonly Bar[]; scale: number }) {
  const stages = stagesOf(bars).filter(({ bar }) => !bar.estimated);
  const slowestEdge = stages.find(({ bar }) => bar.edge)?.bar.edge;
  return (
    <svg class="strip" role="img" aria-label="Time per hop">
      {stages
        .filter(({ bar }) => !bar.edge || bar.edge === slowestEdge)
        .map(({ bar }) => (
          <rect
            key={bar.hop}
            class={bar.ack ? "faint" : "solid"}
            x={percent(bar.start / scale)}
            width={percent(bar.duration / scale)}
            height="100%"
          >
            <title>{`${HOPS[bar.hop].label}: ${took(bar)}`}</title>
          </rect>
        ))}
    </svg>
  );
}
