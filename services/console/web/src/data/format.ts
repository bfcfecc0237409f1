import type { ObjectName } from "./api.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const count = (value: number): string => value.toLocaleString("en");

export const plural = (value: number, one: string, many = `${one}s`): string =>
  `${count(value)} ${value === 1 ? one : many}`;

const FINEST = 0.1;
const decadeOf = (value: number) => 10 ** Math.floor(Math.log10(value));
const toStep = (value: number, step: number) => count(Number((Math.round(value / step) * step).toFixed(1)));

/** To three digits at most. An uncertainty is rounded up to one digit, and the value has no finer digit. */
export function measured(milliseconds: number, uncertainty = 0): string {
  const finest = Math.max(FINEST, decadeOf(milliseconds) / 100);
  if (uncertainty === 0) return milliseconds < FINEST / 2 ? "<0.1 ms" : `${toStep(milliseconds, finest)} ms`;
  const decade = Math.max(finest, decadeOf(uncertainty));
  const bound = Math.ceil(uncertainty / decade) * decade;
  const step = decadeOf(bound);
  return `${toStep(milliseconds, step)} ±${toStep(bound, step)} ms`;
}

/** To two digits, for a figure of many changes, each with its own uncertainty. */
export const rough = (milliseconds: number): string => measured(Number(milliseconds.toPrecision(2)));

/** To one digit. */
export const estimated = (milliseconds: number): string =>
  `~${toStep(Math.max(FINEST, milliseconds), Math.max(FINEST, decadeOf(milliseconds)))} ms`;

/** A long time, in one round unit. */
export function span(milliseconds: number): string {
  if (milliseconds >= 2 * DAY) return `${count(Math.floor(milliseconds / DAY))} days`;
  if (milliseconds >= 2 * HOUR) return `${Math.floor(milliseconds / HOUR)} h`;
  if (milliseconds >= 2 * MINUTE) return `${Math.floor(milliseconds / MINUTE)} min`;
  return `${Math.max(0, Math.floor(milliseconds / SECOND))} s`;
}

// Everyone in an incident reads the same clock, so times are UTC.
export const date = (time: number): string => new Date(time).toISOString().slice(0, 10);
export const clock = (time: number): string => new Date(time).toISOString().slice(11, 19);
export const moment = (time: number): string => `${date(time)} ${clock(time)} UTC`;

export const nameOf = ({ kind, namespace, name }: ObjectName): string =>
  [kind, namespace, name].filter(Boolean).join("/");

export const keyOf = (object: ObjectName): string => `${object.cluster}/${nameOf(object)}`;
