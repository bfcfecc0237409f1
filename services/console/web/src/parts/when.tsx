import { moment, span } from "../data/format.ts";
import { useHubTime } from "../data/hub-clock.ts";

/** How long ago, or how soon if `ahead` allows it. The exact time is in the tooltip. */
export function When({ time, ahead = false }: { time: number; ahead?: boolean }) {
  const age = useHubTime() - time;
  return (
    <time dateTime={new Date(time).toISOString()} title={moment(time)}>
      {ahead && age < 0 ? `in ${span(-age)}` : `${span(age)} ago`}
    </time>
  );
}
