import type { Bar } from "@chancery/console";
import { align, widthOf } from "../terminal/layout.ts";
import { type Line, type Tone, toned } from "../terminal/screen.ts";
import { estimated, measured } from "./precision.ts";

/** So many edges have a row for each ACK. The others have one row each. */
const EDGES_IN_FULL = 3;
const NARROWEST_TRACK = 10;
const WIDEST_TRACK = 80;

const LOOKS: Record<Bar["hop"], { readonly label: string; readonly glyph: string; readonly tone: Tone }> = {
  source: { label: "source", glyph: "░", tone: "faint" },
  watcher: { label: "watcher", glyph: "█", tone: "accent" },
  nats: { label: "NATS", glyph: "█", tone: "accent" },
  builder: { label: "builder", glyph: "█", tone: "accent" },
  redis: { label: "Redis", glyph: "█", tone: "accent" },
  edge: { label: "edge", glyph: "█", tone: "accent" },
  proxy: { label: "ACK", glyph: "▒", tone: "good" },
};

interface Row {
  readonly label: string;
  readonly took: string;
  readonly doneAt: string;
  readonly bars: readonly Bar[];
}

const NOT_YET = { took: "not yet", doneAt: "" };

const endOf = (bars: readonly Bar[]): number => Math.max(0, ...bars.map((bar) => bar.start + bar.duration));

const doubtOf = (bars: readonly Bar[]): number => bars.reduce((sum, bar) => sum + bar.uncertainty, 0);

const isSource = ({ hop }: Bar) => hop === "source";

interface EdgeBars {
  readonly edge: string;
  /** Its own bar, and then its ACKs. */
  readonly chain: readonly Bar[];
  /** Its "last" ACK is only the latest so far, if it has any. */
  readonly unfinished: boolean;
}

/** Slowest first, and none is slower than one that is unfinished. */
function byEdge(bars: readonly Bar[], lagging: readonly string[]): EdgeBars[] {
  return [...new Set(bars.flatMap(({ edge }) => edge || []))]
    .map((edge) => {
      const chain = bars.filter((bar) => bar.edge === edge);
      return { edge, chain, unfinished: lagging.includes(edge) || !chain.some(({ ack }) => ack) };
    })
    .sort((a, b) => Number(b.unfinished) - Number(a.unfinished) || endOf(b.chain) - endOf(a.chain));
}

/** From the watcher's first sight of a delivered change to its last ACK. */
export function lengthOf(bars: readonly Bar[]): string {
  const [slowest] = byEdge(bars, []);
  return measured(endOf(bars), doubtOf([...bars.filter(({ edge }) => !edge), ...(slowest?.chain ?? [])]));
}

/** Every change of clock on the way to a bar's end blurs the time of that end. */
const rowOf = (label: string, own: readonly Bar[], before: readonly Bar[]): Row => ({
  label,
  took: measured(endOf(own) - Math.min(...own.map(({ start }) => start)), doubtOf(own)),
  doneAt: measured(endOf(own), doubtOf([...before, ...own])),
  bars: own,
});

const labelOf = ({ hop, edge, ack }: Bar) =>
  ack ? `  ${ack} ACK` : `${LOOKS[hop].label}${edge ? ` ${edge}` : ""}`;

const rowForEach = (chain: readonly Bar[], before: readonly Bar[]): Row[] =>
  chain.map((bar, index) => rowOf(labelOf(bar), [bar], [...before, ...chain.slice(0, index)]));

function edgeInFull({ chain, unfinished }: EdgeBars, before: readonly Bar[]): Row[] {
  if (!unfinished) return rowForEach(chain, before);
  const known = chain.filter(({ ack }) => ack === undefined || ack === "first");
  return [...rowForEach(known, before), { label: "  last ACK", ...NOT_YET, bars: [] }];
}

function edgeInBrief({ edge, chain, unfinished }: EdgeBars, before: readonly Bar[]): Row {
  const ends = chain.filter(({ ack }) => ack === undefined || ack === "last");
  return { ...rowOf(`edge ${edge}`, ends, before), ...(unfinished && NOT_YET) };
}

function rowsOf(bars: readonly Bar[], edges: readonly EdgeBars[]): Row[] {
  const source = bars.find(isSource);
  const shared = bars.filter((bar) => !bar.edge && !isSource(bar));
  return [
    source
      ? { label: "source (estimate)", took: estimated(source.duration), doneAt: "", bars: [source] }
      : { label: "source", took: "not measured", doneAt: "", bars: [] },
    ...rowForEach(shared, []),
    ...edges.flatMap((edge, rank) => (rank < EDGES_IN_FULL ? edgeInFull : edgeInBrief)(edge, shared)),
  ];
}

/** Every bar gets at least one cell, so that a quick hop is seen where it happened. */
function trackOf(bars: readonly Bar[], cellAt: (time: number) => number, cells: number): Line {
  let filled = 0;
  return bars.flatMap(({ hop, start, duration }) => {
    const from = Math.max(filled, Math.min(cellAt(start), cells - 1));
    const to = Math.min(cells, Math.max(from + 1, cellAt(start + duration)));
    const gap = " ".repeat(from - filled);
    filled = to;
    return [gap, toned(LOOKS[hop].tone, LOOKS[hop].glyph.repeat(to - from))];
  });
}

/** An edge's name ends in the part that tells it from the others. */
const shortened = (label: string, room: number): string =>
  label.length <= room ? label : `${label.slice(0, 5)}…${label.slice(label.length - room + 6)}`;

/** `lagging` names the edges that have proxies without the change. */
export function waterfall(bars: readonly Bar[], lagging: readonly string[], width: number): Line[] {
  const edges = byEdge(bars, lagging);
  const rows = rowsOf(bars, edges);
  const header = ["HOP", "TOOK", "DONE AT"].map((title) => toned("faint", title));
  const figures = (room: number) =>
    align(
      [header, ...rows.map(({ label, took, doneAt }) => [shortened(label, room), took, doneAt])],
      [false, true, true],
    );
  const [heading = [], ...lines] = figures(Math.max("source (estimate)".length, Math.floor(width * 0.35)));
  const cells = Math.min(WIDEST_TRACK, width - widthOf(heading));
  const origin = Math.min(0, ...bars.map(({ start }) => start));
  const cellAt = (time: number) => Math.round(((time - origin) / (endOf(bars) - origin || 1)) * cells);
  const tracks = cells < NARROWEST_TRACK ? [] : rows.map((row) => trackOf(row.bars, cellAt, cells));
  const drawn = lines.map((line, index): Line => [...line, ...(tracks[index] ?? [])]);

  const others = edges.length - EDGES_IN_FULL;
  if (others > 0) drawn.splice(-others, 0, [toned("faint", "other edges, each to its last ACK:")]);
  return [heading, ...drawn];
}
