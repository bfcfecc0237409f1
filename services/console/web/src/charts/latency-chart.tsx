import type { Latency } from "../data/api.ts";
import { clock, count, estimated, HOUR, plural, rough } from "../data/format.ts";
import { hereWith, useQuery } from "../shell/location.ts";
import { HOPS } from "./hops.ts";
import { percent, ticksTo } from "./scale.ts";

type Series = keyof Latency["overall"];

const SERIES = { total: { label: "End to end", covers: "watcher to last ACK" }, ...HOPS };
const isSeries = (name = ""): name is Series => Object.hasOwn(SERIES, name);
const formatFor = (series: Series) => (series === "source" ? estimated : rough);

/** One series large, and every series small beneath it, each on its own scale. */
export function LatencyChart({ latency }: { latency: Latency }) {
  const { hop } = useQuery();
  const chosen = isSeries(hop) ? hop : "total";
  return (
    <>
      <Plot latency={latency} series={chosen} />
      <nav class="hops" aria-label="Hops">
        {Object.keys(SERIES)
          .filter(isSeries)
          .map((series) => {
            const overall = latency.overall[series];
            const format = formatFor(series);
            return (
              <a key={series} href={hereWith({ hop: series })} aria-current={series === chosen || undefined}>
                <span class="quiet">{SERIES[series].label}</span>
                <strong>{overall ? format(overall.p50) : "–"}</strong>
                <small>{overall ? `p99 ${format(overall.p99)}` : "not measured"}</small>
                <svg aria-hidden="true">
                  <Columns latency={latency} series={series} top={peakOf(latency, series)} />
                </svg>
              </a>
            );
          })}
      </nav>
    </>
  );
}

interface Props {
  latency: Latency;
  series: Series;
}

const peakOf = ({ buckets }: Latency, series: Series) =>
  Math.max(0.1, ...buckets.map(({ hops }) => hops[series]?.p99 ?? 0));

function Plot({ latency, series }: Props) {
  const { from, to } = latency;
  const ticks = ticksTo(peakOf(latency, series));
  const top = ticks.at(-1) ?? 1;
  const { label, covers } = SERIES[series];
  const timeLabel = (time: number) => clock(time).slice(0, to - from < HOUR ? 8 : 5);
  return (
    <figure class="plot">
      <figcaption>
        <span>
          <strong>{label}</strong> <span class="quiet">{covers}</span>
        </span>
        <span class="key solid">median</span>
        <span class="key faint">99th percentile</span>
      </figcaption>
      <svg role="img" aria-label={`${label} latency over time`}>
        {ticks.map((tick) => (
          <g key={tick}>
            <line class="grid" x2="100%" y1={percent(1 - tick / top)} y2={percent(1 - tick / top)} />
            <text x="-8" y={percent(1 - tick / top)} dy="4" text-anchor="end">
              {count(tick)} ms
            </text>
          </g>
        ))}
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <text key={share} x={percent(share)} y="100%" dy="18" text-anchor={share === 1 ? "end" : "middle"}>
            {timeLabel(from + share * (to - from))}
            {share === 1 && " UTC"}
          </text>
        ))}
        <Columns latency={latency} series={series} top={top} />
      </svg>
    </figure>
  );
}

/** Columns and not a line, which would invent values for the minutes when nothing changed. */
function Columns({ latency: { buckets }, series, top }: Props & { top: number }) {
  const format = formatFor(series);
  return buckets.map(({ at, hops }, index) => {
    const figures = hops[series];
    if (!figures) return null;
    const box = (value: number) => ({
      x: percent((index + 0.12) / buckets.length),
      width: percent(0.76 / buckets.length),
      y: percent(1 - value / top),
      height: percent(value / top),
    });
    return (
      <g key={at} class="column">
        <title>
          {`${clock(at)} UTC, ${plural(figures.count, "change")}: median ${format(figures.p50)}, p99 ${format(figures.p99)}`}
        </title>
        <rect class="faint" {...box(figures.p99)} />
        <rect class="solid" {...box(figures.p50)} />
      </g>
    );
  });
}
