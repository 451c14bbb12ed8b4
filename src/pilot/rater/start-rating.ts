import type { Criterion, Returned } from '../../domain/pilot/plan.ts';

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

type Scores = Returned['scores'];

/** Runs the rater's page. Its source is copied into that page, so it may use nothing from outside its own body. */
export function startRating({ stamp, title, task, scoresFile, rubric, cases }: Assignment): void {
  const part = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
  const storageKey = `${stamp.format}/${stamp.pilot}/${stamp.rater}`;
  let scores: Scores = cases.map(({ answers }) => answers.map(() => rubric.map(() => null)));
  let shown = -1;
  let isStored = true;
  let lastSaved = '';

  const isRated = (at: number): boolean => !scores[at]?.flat().includes(null);
  const firstUnrated = (): number => cases.findIndex((_, at) => !isRated(at));
  const questions = (): HTMLFieldSetElement[] => [...document.querySelectorAll('fieldset')];

  function make(tag: string, properties: object, ...children: (Node | string)[]): HTMLElement {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  function merge(given: Scores | null, pick: (own: number | null, other?: number | null) => number | null): void {
    scores = scores.map((answers, at) =>
      answers.map((own, answer) => own.map((score, column) => pick(score, given?.[at]?.[answer]?.[column]))),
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
      part('notice').textContent = 'This browser will not remember your scores. Save them before you close the page.';
    }
    const rated = cases.filter((_, at) => isRated(at)).length;
    part('count').textContent = `${rated} of ${cases.length} rated`;
    Object.assign(part('progress'), { max: cases.length, value: rated });
    const isLast = shown === cases.length - 1;
    part('next').textContent = isLast ? 'Finish' : isRated(shown) ? 'Next case' : 'Skip for now';
    part('next').className = isRated(shown) ? 'primary' : '';
  }

  function question({ name, question: text, kind, anchors }: Criterion, answer: number, column: number): HTMLElement {
    const own = (): (number | null)[] => scores[shown]?.[answer] ?? [];
    const options = (kind === 'scale' ? [1, 2, 3, 4, 5] : [0, 1]).map((score) => {
      const label = kind === 'scale' ? `${score}` : score ? 'Yes' : 'No';
      const anchor = (kind === 'scale' && anchors[(score - 1) / 2]) || '';
      const input = make('input', {
        type: 'radio',
        name: `${answer}-${column}`,
        value: label.charAt(0).toLowerCase(),
        checked: own()[column] === score,
        onchange: () => store(() => own().splice(column, 1, score)),
      });
      return make('label', {}, input, make('b', {}, label), ' ', make('small', {}, anchor));
    });
    const legend = make('legend', {}, make('b', {}, `${name}.`), ` ${text}`);
    return make('fieldset', { className: kind }, legend, make('div', {}, ...options));
  }

  function showCase({ text, answers }: Assignment['cases'][number]): void {
    part('heading').textContent = `Case ${shown + 1} of ${cases.length}`;
    part('text').textContent = text;
    const sections = answers.map((answer, at) => {
      const name = `Answer ${String.fromCharCode(65 + at)}`;
      const body = make('p', { className: 'text', dir: 'auto' }, answer || make('i', {}, 'No answer was given.'));
      const asked = rubric.map((criterion, column) => question(criterion, at, column));
      return make('section', { ariaLabel: name }, make('h2', {}, name), body, ...asked);
    });
    part('answers').replaceChildren(...sections);
    part('case').scrollTop = 0;
  }

  function showOverview(): void {
    const next = firstUnrated();
    const isStarted = scores.flat(2).some((score) => score !== null);
    const left = cases.filter((_, at) => !isRated(at)).length;
    const state = `You are rater ${stamp.rater}, with ${left} ${left === 1 ? 'case' : 'cases'} ${isStarted ? 'left ' : ''}to rate.`;
    part('state').textContent = next < 0 ? 'Every case is rated. Thank you. One step is left:' : state;
    part('start').textContent = isStarted ? `Continue with case ${next + 1}` : 'Start rating';
    part('start').hidden = next < 0;
    part('send').hidden = next >= 0;
    const buttons = cases.map((_, at) => {
      const state = isRated(at) ? { className: 'rated', ariaLabel: `${at + 1}, rated` } : {};
      return make('button', { ...state, onclick: () => show(at) }, `${at + 1}`);
    });
    part('cases').replaceChildren(...buttons);
  }

  function show(at: number): void {
    const one = cases[at];
    shown = one ? at : -1;
    store();
    part('rating').hidden = !one;
    part('overview').hidden = Boolean(one);
    if (one) showCase(one);
    else showOverview();
    part(one ? 'heading' : 'title').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  function save(): void {
    store();
    const text = JSON.stringify({ ...stamp, saved: new Date().toISOString(), scores });
    const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
    make('a', { href, download: scoresFile }).click();
    lastSaved = `${scores}`;
    part('state').textContent = `Look for ${scoresFile} in your downloads, and send it to the organizer.`;
  }

  async function resume(input: HTMLInputElement): Promise<void> {
    const given = await new Response(input.files?.[0]).json().catch(() => undefined);
    const isOwn = given?.pilot === stamp.pilot && given.rater === stamp.rater;
    part('notice').textContent = isOwn ? '' : 'That is not a file of your scores for these cases.';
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
    (next?.querySelector<HTMLElement>(':checked') ?? next?.querySelector('input') ?? part('next')).focus();
    // The next answer has to be read before its first question.
    if (next && next.parentElement !== asked.parentElement) next.parentElement?.scrollIntoView();
  }

  part('preview').remove();
  part('title').textContent = title;
  part('task').textContent = task && `What was asked for: ${task}`;
  part('home').onclick = () => show(-1);
  part('start').onclick = () => show(firstUnrated());
  part('previous').onclick = () => show(shown - 1);
  part('next').onclick = () => show(shown + 1);
  part('save').onclick = save;
  part('send').onclick = save;
  part('resume').onchange = ({ target }) => resume(target as HTMLInputElement);
  addEventListener('keydown', press);
  addEventListener('beforeunload', (event) => !isStored && lastSaved !== `${scores}` && event.preventDefault());
  show(-1);
}
