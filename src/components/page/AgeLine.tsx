import type { ReactNode } from 'react';
import { ageOf } from '../../domain/release/age.ts';
import { pastShutdownCount, vintageOf } from '../../text/age.ts';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';
import { useExplorer } from '../context/explorer.tsx';

/** How old the answer is, in one line. It is also the key to the dagger beside a model's name. */
export function AgeLine(): ReactNode {
  const { release, view } = useExplorer();
  const age = ageOf(release);
  const { pastShutdown, newer } = age;
  const vintage = vintageOf(age, release);
  if (!vintage && pastShutdown === 0) return null;
  return (
    <p className="age-line">
      {vintage && `${vintage}. `}
      {pastShutdown > 0 && (
        <>
          {pastShutdownCount(age)} <span className="wide-only">{pastShutdown === 1 ? 'is' : 'are'} </span>past{' '}
          <span className="wide-only">{pastShutdown === 1 ? 'its' : 'their'} </span>
          <span className="past-shutdown">shutdown date</span>.{' '}
        </>
      )}
      {newer && (
        <>
          {newer.leader} is reported first in newer results
          <span className="wide-only"> ({newer.ranking.name})</span>.{' '}
          <a className="screen-only" href={linkTo(view, onPage('releases'))}>
            Get them
          </a>
        </>
      )}
    </p>
  );
}
