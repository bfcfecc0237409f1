import type { ExpiryBucket } from "../data/api.ts";
import { count, date, plural } from "../data/format.ts";
import { hereWith, useQuery } from "../shell/location.ts";
import { percent, ticksTo } from "./scale.ts";

export function describeExpiry({ from, to }: Pick<ExpiryBucket, "from" | "to">): string {
  if (from === undefined) return to === undefined ? "at any time" : `before ${date(to)}`;
  return to === undefined ? `from ${date(from)}` : `on ${date(from)}`;
}

const hrefOf = ({ from, to }: ExpiryBucket) => hereWith({ from, to, offset: undefined });

/** A column for each day. The past and the far future are links, since they would dwarf any day. */
export function ExpiryTimeline({ timeline }: { timeline: readonly ExpiryBucket[] }) {
  const chosen = Number(useQuery().from);
  const [past, later] = [timeline.at(0), timeline.at(-1)];
  const days = timeline.slice(1, -1);
  const ticks = ticksTo(Math.max(3, ...days.map((day) => day.count)), 3);
  const top = ticks.at(-1) ?? 1;
  const x = (day: number) => percent(day / days.length);
  const box = (day: number, value: number) => {
    // A single certificate must not vanish beside a day of hundreds.
    const height = value > 0 ? Math.max(0.03, value / top) : 0;
    return { x: x(day + 0.12), width: x(0.76), y: percent(1 - height), height: percent(height) };
  };

  return (
    <figure class="plot expiry">
      <figcaption>
        <span>
          {past && <a href={hrefOf(past)}>{count(past.count)} expired before today</a>}
          <span class="quiet"> · </span>
          {later && <a href={hrefOf(later)}>{`${count(later.count)} good for over ${days.length} days`}</a>}
        </span>
        <span class="key urgent">expiring</span>
        <span class="key solid">valid</span>
      </figcaption>
      <svg aria-label="Certificates by day of expiry">
        {ticks.map((tick) => (
          <g key={tick}>
            <line class="grid" x2="100%" y1={percent(1 - tick / top)} y2={percent(1 - tick / top)} />
            <text x="-8" y={percent(1 - tick / top)} dy="4" text-anchor="end">
              {count(tick)}
            </text>
          </g>
        ))}
        {[0, 14, 30, 60].map((day) => (
          <g key={day}>
            <line class="mark" x1={x(day)} x2={x(day)} y2="100%" />
            <text x={x(day)} y="100%" dy="18" text-anchor="middle">
              {day === 0 ? "today" : `${day} days`}
            </text>
          </g>
        ))}
        {days.map(
          (day, index) =>
            day.count > 0 && (
              <a
                key={day.from}
                class="column"
                href={hrefOf(day)}
                tabindex={-1}
                aria-current={day.from === chosen || undefined}
              >
                <title>{`${plural(day.count, "certificate")} ${describeExpiry(day)}, ${day.urgent} of them urgent`}</title>
                <rect class="target" x={x(index)} width={x(1)} height="100%" />
                <rect class="solid" {...box(index, day.count)} />
                <rect class="urgent" {...box(index, day.urgent)} />
                {day.urgent > 0 && (
                  <text
                    class="urgent"
                    x={x(index + 0.5)}
                    y={box(index, day.count).y}
                    dy="-4"
                    text-anchor="middle"
                  >
                    {day.urgent}
                  </text>
                )}
              </a>
            ),
        )}
      </svg>
    </figure>
  );
}
