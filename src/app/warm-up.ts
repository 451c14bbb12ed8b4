// Runs while the rest of the script is still on its way. The first table waits for the verdict on first place, which
// takes several times as long on code that the browser has not yet compiled. The results here are thrown away.
import { redrawInterval, signFlipInterval } from '../domain/uncertainty/resampling.ts';

// Only when idle, so that it never delays the opening view. Safari cannot say when that is, and goes without.
globalThis.requestIdleCallback?.(() => {
  for (const count of [24, 23, 22]) {
    const weights = new Array<number>(count).fill(1);
    const leads = weights.map((_, index) => (index % 5) / 7);
    redrawInterval(leads, weights);
    signFlipInterval(leads, weights);
  }
});
