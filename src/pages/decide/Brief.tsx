import { type ReactNode, useMemo } from 'react';
import { today } from '../../catalog/today.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Section } from '../../components/page/Page.tsx';
import { portable } from '../../export/provenance.ts';
import { download } from '../../export/save.ts';
import { type Block, BRIEF_TITLE, type Brief, briefFor, SIGN_OFF } from '../../text/brief.ts';
import { limitsInWords } from '../../text/decision-evidence.ts';
import type { Report } from '../../text/decision-report.ts';
import { activeFilters } from '../../text/filters.ts';
import { formatDollars } from '../../text/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { absoluteLink } from '../../view/store.ts';
import { briefMarkdown } from './brief-markdown.ts';
import { JobChart } from './JobChart.tsx';
import { Table } from './Table.tsx';
import type { Roster } from './use-decision.ts';
import './brief.css';

export function useBrief(report: Report, { models }: Roster): Brief {
  const { release, view, criteria } = useExplorer();
  return useMemo(() => {
    const budget =
      report.jobs[0]?.job || view.budget === undefined ? '' : `, at most ${formatDollars(view.budget)} a run`;
    const brief = briefFor(report, {
      question: view.question,
      today: today(),
      limits: limitsInWords(report.assumptions.limits, models) + budget,
      filters: activeFilters(criteria, release).map(({ label }) => label),
    });
    // A brief is read on other computers, where this one's address means nothing.
    const { source, link } = portable({
      release: release.id,
      denominator: '',
      source: brief.credit,
      link: absoluteLink(view),
    });
    return { ...brief, credit: `${source} View: ${link}` };
  }, [report, models, release, view, criteria]);
}

export function BriefSection({ brief }: { brief: Brief }): ReactNode {
  const { question } = useExplorer().view;
  const update = useUpdate();
  const save = (): void =>
    download(new Blob([briefMarkdown(brief)], { type: 'text/markdown' }), 'model-selection-brief.md');
  return (
    <Section title="Brief the committee">
      <div className="cluster brief-controls">
        <input
          type="text"
          maxLength={200}
          aria-label="Your question, to head the brief"
          placeholder="Your question (optional)"
          value={question}
          onChange={(event) => update({ question: event.target.value }, 'question')}
        />
        <button type="button" className="button primary" onClick={() => print()}>
          Print brief
        </button>
        <button type="button" className="button" onClick={save}>
          <Icon name="download" /> Save as Markdown
        </button>
      </div>
      <Disclosure summary="Read it here">
        <BriefDocument brief={brief} />
      </Disclosure>
    </Section>
  );
}

export function BriefDocument({ brief }: { brief: Brief }): ReactNode {
  const { question, date, sections, credit } = brief;
  return (
    <article className="brief" aria-label={BRIEF_TITLE}>
      <header>
        <p className="eyebrow">
          {BRIEF_TITLE} · {date}
        </p>
        <p className="question">{question}</p>
      </header>
      {sections.map(({ heading, blocks }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {[...blocks.entries()].map(([place, block]) => (
            <BriefBlock key={place} block={block} />
          ))}
        </section>
      ))}
      <footer>
        <p className="sign-off">
          {SIGN_OFF.map((label) => (
            <span key={label}>{label}</span>
          ))}
        </p>
        <p className="small">{credit}</p>
      </footer>
    </article>
  );
}

function BriefBlock({ block }: { block: Block }): ReactNode {
  if (block.kind === 'chart') return <JobChart job={block.job} isInBrief />;
  if (block.kind === 'table') return <Table {...block} />;
  return (
    <p className={block.kind}>
      {block.label && <strong>{block.label}: </strong>}
      {block.text}
    </p>
  );
}
