// Ways to time the page from inside it, so that the driver's own delays do not count.

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Runs in the page before its scripts. `untilPainted(test)` gives the time of the first painted frame that passes. */
export function instrument() {
  window.untilPainted = (test) =>
    new Promise((resolve) => {
      const check = () => {
        if (!test()) return requestAnimationFrame(check);
        // A message posted during a frame is delivered once that frame has been painted.
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(null);
      };
      requestAnimationFrame(check);
    });
  window.tableText = () => document.querySelector('main')?.querySelector(window.watched ?? 'table')?.textContent ?? '';
  const rows = () => [...document.querySelectorAll('table[aria-label^="Leaderboard"] tbody tr')];
  window.firstTable = untilPainted(() => rows().some((row) => row.checkVisibility({ visibilityProperty: true })));
  window.liveTable = untilPainted(() => rows().some((row) => !row.closest('.opening-view')));
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
}

/** Waits for the table, its rank ranges and its charts. */
export async function atRest(page) {
  await page.waitForFunction(
    () =>
      document.querySelector('h1') &&
      !document.querySelector('.opening-view') &&
      !/Checking (whether|what each)|Checking…|Loading…/.test(document.body.textContent),
    null,
    { timeout: 120_000 },
  );
  await page.waitForTimeout(400);
}

/**
 * Milliseconds from an input to the first painted frame with a changed table, and to the first with its rank ranges.
 * The input is a locator to click, or a function that rewrites the link.
 */
export async function respondTo(page, input) {
  await atRest(page);
  const isClick = typeof input !== 'function';
  if (isClick) await input.hover();
  await page.evaluate(
    (hash) => {
      const before = tableText();
      const started = new Promise((resolve) => {
        if (hash === undefined)
          return addEventListener('click', (event) => resolve(event.timeStamp), { capture: true, once: true });
        resolve(performance.now());
        location.hash = hash;
      });
      const table = untilPainted(() => tableText() !== before);
      const ranges = table.then(() => untilPainted(() => !tableText().includes('…')));
      window.response = Promise.all([started, table, ranges]).then(([start, ...ends]) =>
        ends.map((end) => end - start),
      );
    },
    isClick ? undefined : input(new URL(page.url()).hash),
  );
  if (isClick) {
    await page.mouse.down();
    await page.mouse.up();
  }
  const [table, ranges] = await page.evaluate(() => window.response);
  return { table, ranges };
}

/** The page's live JavaScript heap with its typed arrays, in MB. */
export async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1e6;
}
