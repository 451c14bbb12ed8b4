import type { ReactNode } from 'react';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { Section } from '../../components/page/Page.tsx';

export interface Topic {
  title: string;
  text: ReactNode;
  example?: string;
  /** The id of the source that it rests on. */
  source?: string;
}

/** Short explanations, side by side. Nothing where there are none. */
export function Topics({ title, topics }: { title: string; topics: readonly Topic[] }): ReactNode {
  if (topics.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="plain-list tiles method-grid">
        {topics.map(({ title, text, example, source }) => (
          <li key={title} className="stack tight ruled">
            <h3>{title}</h3>
            <p>{text}</p>
            {example && <p className="panel smaller example">{example}</p>}
            {source && (
              <p className="note">
                <SourceLink id={source} />
              </p>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
