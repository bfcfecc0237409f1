export interface AlertCase {
  when: string;
  /** Values in promtool's notation, a minute apart unless `every` says otherwise. Time starts at 0. */
  series: Record<string, string>;
  every?: string;
  /** When the alerts are looked at. The default is 20m. */
  at?: string;
  /** Each alert's summary, and its labels apart from the severity. */
  fires: ({ summary: string } & Record<string, string>)[];
}

export const HOUR = 3_600;
export const DAY = 24 * HOUR;

export const steady = (value: number) => `${value}+0x30`;

/** The same series from two builders. */
export const twice = (name: string, labels: string, values: string) => ({
  [`chancery_${name}{${labels},instance="b1"}`]: values,
  [`chancery_${name}{${labels},instance="b2"}`]: values,
});

export const objects = (kind: string, refused: number, heldBack: number) => ({
  ...twice("refused_objects", `cluster="eu",kind="${kind}"`, steady(refused)),
  ...twice("held_back_objects", `cluster="eu",kind="${kind}"`, steady(heldBack)),
});
