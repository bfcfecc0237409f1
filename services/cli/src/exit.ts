export const EXIT = { fine: 0, foundProblem: 1, couldNotRun: 2 } as const;

export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];
