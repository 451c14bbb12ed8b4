import type { ReactNode } from 'react';
import { sourceOf } from '../../domain/release/release.ts';
import type { Source } from '../../domain/release/suite.ts';
import { useExplorer } from '../context/explorer.tsx';

export function ExternalLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

/** "Source: …", for one of the suite's sources, or else one of those given. */
export function SourceLink({ id, among }: { id: string | undefined; among?: Source[] }): ReactNode {
  const source = sourceOf(useExplorer().release, id) ?? among?.find((one) => one.id === id);
  if (!source) return null;
  return (
    <span>Source: {source.url ? <ExternalLink href={source.url}>{source.title}</ExternalLink> : source.title}.</span>
  );
}
