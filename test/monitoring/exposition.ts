export interface Series {
  name: string;
  labels: Record<string, string>;
  value: number;
}

/** Every sample in Prometheus's text format. */
export const seriesIn = (text: string): Series[] =>
  Array.from(text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm), ([, name, labels = "", value]) => ({
    name,
    labels: Object.fromEntries(Array.from(labels.matchAll(/(\w+)="(.*?)"/g), ([, key, text]) => [key, text])),
    value: Number(value),
  }));

/** Each metric as it is declared, with the labels that its samples have. */
export function metricsIn(text: string) {
  const series = seriesIn(text);
  return Array.from(text.matchAll(/^# TYPE (\w+) (\w+)$/gm), ([, name, type]) => {
    const own = series.filter((one) => one.name === (type === "histogram" ? `${name}_count` : name));
    return { name, type, labels: [...new Set(own.flatMap(({ labels }) => Object.keys(labels)))].sort() };
  });
}

/** Prometheus adds these to whatever it scrapes, the last in place of a label that the target has too. */
const TARGET_LABELS = ["job", "instance", "exported_namespace"];

/** What a query asks of Chancery or Envoy that no series has: a metric, a label, or a label's value. */
export function unanswered(query: string, exported: readonly Series[]): string[] {
  const groupings = query.matchAll(/\b(?:by|on) \((.*?)\)/g);
  const grouped = [...groupings].flatMap(([, labels]) => labels.split(", "));
  const missing: string[] = [];
  const selected: Series[] = [];

  for (const [, name, matchers = ""] of query.matchAll(/\b((?:chancery|envoy)_\w+)(?:\{(.*?)\})?/g)) {
    if (grouped.includes(name)) continue;
    const series = exported.filter((one) => one.name === name);
    if (series.length === 0) missing.push(name);
    selected.push(...series);
    for (const [, label, values] of matchers.matchAll(/(\w+)[=!~]+"(.*?)"/g)) {
      const has = (value) =>
        series.some(({ labels }) => (value.startsWith("$") ? label in labels : labels[label] === value));
      missing.push(
        ...values.split("|").flatMap((value) => (has(value) ? [] : `${name}{${label}="${value}"}`)),
      );
    }
  }
  const known = new Set([...TARGET_LABELS, ...selected.flatMap(({ labels }) => Object.keys(labels))]);
  return [...missing, ...grouped.filter((label) => !known.has(label)).map((label) => `by (${label})`)];
}
