// Apart from the view, which names the bundled releases: the build reads the parameters before those exist.

export const SCORE_DISPLAYS = ['raw', 'normalized'] as const;
export const COST_KINDS = ['model', 'with-jury'] as const;
export const BENCHMARK_COLUMNS = ['scores', 'usefulness'] as const;
export const SHUTDOWN_RULES = ['allow', 'exclude'] as const;
export const HOSTING = ['any', 'open-weights'] as const;
export const SPREAD = ['hide', 'show'] as const;

export const MOST_COMPARED = 4;
