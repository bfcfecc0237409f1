import { type FleetReport, isSilent, type Posted, type Reports } from "@chancery/store";

/**
 * Reads the edges' reports on a fleet. A silent edge may be dead, or cut off and still serving, so its report
 * stands until each of its proxies has since connected to another edge. Then it is withdrawn.
 */
export async function readProgress(reports: Reports, fleet: string): Promise<Posted<FleetReport>[]> {
  const progress = await reports.progress(fleet).read();
  if (!progress.some(isSilent)) return progress;

  const [listed, now] = await Promise.all([reports.proxies(fleet).read(), reports.time()]);
  const elsewhere = listed.filter((posted) => !isSilent(posted)).flatMap(({ notice }) => notice.rows);
  const deserted = progress.filter(isSilent).filter(({ notice: { edge, progress: counts }, ageMs }) => {
    const arrived = new Set(
      elsewhere.filter(({ connectedAt }) => connectedAt > now - ageMs).map(({ node }) => node),
    );
    const rows = listed.find(({ notice }) => notice.edge === edge)?.notice.rows;
    return rows ? rows.every(({ node }) => arrived.has(node)) : counts.length === 0;
  });
  for (const { notice } of deserted) {
    await Promise.all([
      reports.progress(fleet).withdraw(notice.edge),
      reports.proxies(fleet).withdraw(notice.edge),
    ]);
  }
  return progress.filter((posted) => !deserted.includes(posted));
}
