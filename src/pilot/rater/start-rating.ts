import type { Criterion, RaterScores } from '../plan.ts';

export interface Assignment {
  /** Heads the file of scores. */
  stamp: { format: string; version: number; pilot: string; rater: number };
  title: string;
  /** What the models were asked to do. */
  task: string;
  scoresFile: string;
  rubric: Criterion[];
  cases: { text: string; answers: string[] }[];
}

type Scores = RaterScores['scores'];

/** Runs the rater's page. Its source is copied into that page, so it may use nothing from outside its own body. */
export function startRating({ stamp, title, task, scoresFile, rubric, cases }: Assignment): void {
  const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const storageKey = `${stamp.format}/${stamp.pilot}/${stamp.rater}`;
  let scores: Scores = cases.map(({ answers }) => answers.map(() => rubric.map(() => null)));
  let shown = -1;
  let isStored = true;
  let lastSaved = '';

  const isRated = (index: number): boolean => !scores[index]?.flat().includes(null);
  const firstUnrated = (): number => cases.findIndex((_, index) => !isRated(index));
  const questions = (): HTMLFieldSetElement[] => [...document.querySelectorAll('fieldset')];

  function element(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function merge(given: Scores | null, pick: (own: number | null, other?: number | null) => number | null): void {
    scores = scores.map((answers, index) =>
      answers.map((own, answer) => own.map((score, column) => pick(score, given?.[index]?.[answer]?.[column]))),
    );
  }

  /** Reads before it writes, since the same file may be open in another tab. */
  function store(change?: () => void): void {
    try {
      if (isStored) merge(JSON.parse(localStorage.getItem(storageKey) ?? 'null'), (own, other) => other ?? own);
      change?.();
      localStorage.setItem(storageKey, JSON.stringify(scores));
    } catch {
      change?.();
      isStored = false;
      byId('notice').textContent = 'This browser will not remember your scores. Save them before you close the page.';
    }
    const rated = cases.filter((_, index) => isRated(index)).length;
    byId('count').textContent = `${rated} of ${cases.length} rated`;
    Object.assign(byId('progress'), { max: cases.length, value: rated });
    const isLast = shown === cases.length - 1;
    byId('next').textContent = isLast ? 'Finish' : isRated(shown) ? 'Next case' : 'Skip for now';
    byId('next').className = isRated(shown) ? 'primary' : '';
  }

  function question({ name, question: text, kind, anchors }: Criterion, answer: number, column: number): HTMLElement {
    const own = (): (number | null)[] => scores[shown]?.[answer] ?? [];
    const options = (kind === 'scale' ? [1, 2, 3, 4, 5] : [0, 1]).map((score) => {
      const label = kind === 'scale' ? `${score}` : score ? 'Yes' : 'No';
      const anchor = (kind === 'scale' && anchors[(score - 1) / 2]) || '';
      const input = element('input', {
        type: 'radio',
        name: `${answer}-${column}`,
        value: label.charAt(0).toLowerCase(),
        checked: own()[column] === score,
        onchange: () => store(() => own().splice(column, 1, score)),
      });
      return element('label', {}, input, element('b', {}, label), ' ', element('small', {}, anchor));
    });
    const legend = element('legend', {}, element('b', {}, `${name}.`), ` ${text}`);
    return element('fieldset', { className: kind }, legend, element('div', {}, ...options));
  }

  function showCase({ text, answers }: Assignment['cases'][number]): void {
    byId('heading').textContent = `Case ${shown + 1} of ${cases.length}`;
    byId('text').textContent = text;
    const sections = answers.map((answer, index) => {
      const name = `Answer ${String.fromCharCode(65 + index)}`;
      const body = element('p', { className: 'text', dir: 'auto' }, answer || element('i', {}, 'No answer was given.'));
      const asked = rubric.map((criterion, column) => question(criterion, index, column));
      return element('section', { className: 'stack', ariaLabel: name }, element('h2', {}, name), body, ...asked);
    });
    byId('answers').replaceChildren(...sections);
    byId('case').scrollTop = 0;
  }

  function showOverview(): void {
    const next = firstUnrated();
    const isStarted = scores.flat(2).some((score) => score !== null);
    const left = cases.filter((_, index) => !isRated(index)).length;
    const state = `You are rater ${stamp.rater}, with ${left} ${left === 1 ? 'case' : 'cases'} ${isStarted ? 'left ' : ''}to rate.`;
    byId('state').textContent = next < 0 ? 'Every case is rated. Thank you. One step is left:' : state;
    byId('start').textContent = isStarted ? `Continue with case ${next + 1}` : 'Start rating';
    byId('start').hidden = next < 0;
    byId('send').hidden = next >= 0;
    const buttons = cases.map((_, index) => {
      const state = isRated(index) ? { className: 'rated', ariaLabel: `${index + 1}, rated` } : {};
      return element('button', { ...state, onclick: () => show(index) }, `${index + 1}`);
    });
    byId('cases').replaceChildren(...buttons);
  }

  function show(index: number): void {
    const one = cases[index];
    shown = one ? index : -1;
    store();
    byId('rating').hidden = !one;
    byId('overview').hidden = Boolean(one);
    if (one) showCase(one);
    else showOverview();
    byId(one ? 'heading' : 'title').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function save(): void {
    store();
    const text = JSON.stringify({ ...stamp, saved: new Date().toISOString(), scores });
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    element('a', { href, download: scoresFile }).click();
    lastSaved = `${scores}`;
    byId('state').textContent = `Look for ${scoresFile} in your downloads, and send it to the organizer.`;
  }

  async function resume(input: HTMLInputElement): Promise<void> {
    const given = await new Response(input.files?.[0]).json().catch(() => undefined);
    const isOwn = given?.pilot === stamp.pilot && given.rater === stamp.rater;
    byId('notice').textContent = isOwn ? '' : 'That is not a file of your scores for these cases.';
    if (isOwn) store(() => merge(given.scores, (own, other) => own ?? other ?? null));
    input.value = '';
    show(-1);
  }

  /** A key answers the question in focus, or else the first open one, and moves on. */
  function press({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    if (shown < 0 || ctrlKey || metaKey || altKey || repeat) return;
    const all = questions();
    const asked = document.activeElement?.closest('fieldset') ?? all.find((one) => !one.querySelector(':checked'));
    const option = [...(asked?.querySelectorAll('input') ?? [])].find(({ value }) => value === key.toLowerCase());
    if (!asked || !option) return;
    option.click();
    const next = all[all.indexOf(asked) + 1];
    (next?.querySelector<HTMLElement>(':checked') ?? next?.querySelector('input') ?? byId('next')).focus();
    // The next answer has to be read before its first question.
    if (next && next.parentElement !== asked.parentElement) next.parentElement?.scrollIntoView();
  }

  byId('preview').remove();
  byId('title').textContent = title;
  byId('task').textContent = task && `What was asked for: ${task}`;
  byId('home').onclick = () => show(-1);
  byId('start').onclick = () => show(firstUnrated());
  byId('previous').onclick = () => show(shown - 1);
  byId('next').onclick = () => show(shown + 1);
  byId('save').onclick = save;
  byId('send').onclick = save;
  byId('resume').onchange = ({ target }) => resume(target as HTMLInputElement);
  addEventListener('keydown', press);
  addEventListener('beforeunload', (event) => !isStored && lastSaved !== `${scores}` && event.preventDefault());
  show(-1);
}
