import { type Decision, type Decisions, outranks } from "../decisions/decisions.ts";

export function memoryDecisions(): Decisions {
  const stored = new Map<string, Decision>();
  const listeners = new Set<() => void>();
  let changes = 0;
  return {
    async record(decisions) {
      const news = decisions.filter((decision) => outranks(decision, stored.get(decision.subject)));
      if (news.length === 0) return;
      for (const decision of news) stored.set(decision.subject, decision);
      changes++;
      for (const listener of listeners) listener();
    },
    read: async (version) =>
      version === String(changes) ? undefined : { version: String(changes), decisions: [...stored.values()] },
    onChange(listener) {
      listeners.add(listener);
      return { stop: async () => void listeners.delete(listener) };
    },
  };
}
