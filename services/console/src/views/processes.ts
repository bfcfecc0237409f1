import { type BuilderReport, type EdgeSummary, isSilent, type Posted } from "@chancery/store";
import type { Builder, Edge } from "../api/index.ts";
import type { Survey } from "../hub/survey.ts";
import { alphabetically } from "./names.ts";

function processOf(posted: Posted<BuilderReport | EdgeSummary>) {
  const { id, startedAt, clock } = posted.notice;
  return { id, startedAt, clock, silent: isSilent(posted), reportAge: posted.ageMs };
}

const byId = (a: { id: string }, b: { id: string }): number => alphabetically(a.id, b.id);

export const buildersOf = ({ builders }: Survey): Builder[] =>
  builders
    .map((posted) => ({
      ...processOf(posted),
      fleets: [...posted.notice.ownedFleets],
      trouble: posted.notice.trouble || undefined,
    }))
    .sort(byId);

export const edgesOf = ({ edges }: Survey): Edge[] =>
  edges
    .map((posted) => ({
      ...processOf(posted),
      address: posted.notice.address,
      streams: posted.notice.streams,
      unknownFleets: [...posted.notice.unknownFleets],
      unopened: [...posted.notice.unopened],
    }))
    .sort(byId);
