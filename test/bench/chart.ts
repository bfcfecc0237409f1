import type { Run } from "./run.ts";

const SCENARIOS = { secret: "Secret", route: "HTTPRoute", endpoints: "EndpointSlice" };
const COLOURS = { chancery: "#2563eb", floor: "#9ca3af" };
const [WIDTH, LEFT, BAR, ROW] = [640, 200, 9, 26];

/** An SVG of each change's median at each size, beside the floor's. */
export function drawChart(runs: Run[]): string {
  const sizes = [...new Set(runs.map(({ hosts }) => hosts))];
  const rows = Object.entries(SCENARIOS).flatMap(([scenario, title]) =>
    sizes.map((hosts) => ({
      label: `${title}, ${hosts.toLocaleString("en")} hosts`,
      bars: runs.flatMap(({ subject, latency, ...run }) =>
        run.hosts === hosts && latency[scenario] ? { subject, p50: latency[scenario].p50 } : [],
      ),
    })),
  );
  const scale = (WIDTH - LEFT - 50) / Math.max(1, ...rows.flatMap(({ bars }) => bars.map(({ p50 }) => p50)));
  const shapes = rows.flatMap(({ label, bars }, row) => {
    const top = 36 + row * ROW;
    return [
      `<text x="${LEFT - 8}" y="${top + 13}" text-anchor="end">${label}</text>`,
      ...bars.map(({ subject, p50 }, index) => {
        const [y, width] = [top + index * (BAR + 1), Math.round(p50 * scale)];
        const bar = `<rect x="${LEFT}" y="${y}" width="${width}" height="${BAR}" fill="${COLOURS[subject]}"/>`;
        return `${bar}<text x="${LEFT + width + 4}" y="${y + BAR - 1}" font-size="10">${p50.toFixed(1)}</text>`;
      }),
    ];
  });
  const height = 44 + rows.length * ROW;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="12">`,
    "<title>From the write until a client sees it</title>",
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    `<text x="${LEFT}" y="20">Median, in ms: <tspan fill="${COLOURS.chancery}">Chancery</tspan> above <tspan fill="#6b7280">the floor</tspan></text>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
