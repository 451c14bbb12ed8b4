/** A run's key, with the positions of the items that were kept: `helm:abc@0-13,15-20`. */
export function keptRun(run: string, positions: readonly number[]): string {
  const ranges: [number, number][] = [];
  for (const position of positions) {
    const last = ranges.at(-1);
    if (last?.[1] === position - 1) last[1] = position;
    else ranges.push([position, position]);
  }
  return `${run}@${ranges.map((range) => range.join('-')).join()}`;
}

/** The key that a reader gives the run, and a way to keep the same items of what it reads. */
export function wholeRun(run: string): { key: string; kept<Item>(items: readonly Item[]): readonly Item[] } {
  const [suffix = ''] = /(@\d[\d,-]*)+$/.exec(run) ?? [];
  const slices = <Item>(items: readonly Item[], ranges: string): Item[] =>
    ranges.split(',').flatMap((range) => {
      const [first = 0, last = 0] = range.split('-').map(Number);
      return items.slice(first, last + 1);
    });
  return {
    key: run.slice(0, run.length - suffix.length),
    kept: (items) => suffix.split('@').slice(1).reduce(slices, items),
  };
}
