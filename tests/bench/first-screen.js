import { atRest } from './measure.js';
import { newPage } from './scenarios.js';

/** The words and controls in sight on a page before any scrolling. */
export async function firstScreen(browser, url, viewport) {
  const page = await newPage(browser);
  await page.setViewportSize(viewport);
  await page.goto(url);
  await atRest(page);
  const counts = await page.evaluate(countInSight);
  await page.close();
  return counts;
}

/** Runs in the page. A word has a letter in it, so figures do not count. */
function countInSight() {
  const overlaps = (one, other) =>
    one.top < other.bottom && one.bottom > other.top && one.left < other.right && one.right > other.left;
  function isInSight(box, element) {
    if (box.width <= 1 || box.height <= 1 || !overlaps(box, new DOMRect(0, 0, innerWidth, innerHeight))) return false;
    for (let outer = element.parentElement; outer !== document.body; outer = outer.parentElement) {
      const frame = outer.getBoundingClientRect();
      if (getComputedStyle(outer).overflow !== 'visible' && (frame.width < 3 || !overlaps(box, frame))) return false;
    }
    return element.checkVisibility({ visibilityProperty: true });
  }

  let words = 0;
  const texts = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest('option, .visually-hidden')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\S*\p{L}\S*/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (isInSight(range.getBoundingClientRect(), text.parentElement)) words++;
    }
  }
  const controls = [...document.querySelectorAll('a[href], button, input, select, textarea, summary')];
  return { words, controls: controls.filter((one) => isInSight(one.getBoundingClientRect(), one)).length };
}
