import type { ComponentProps, ReactNode } from 'react';
import { linkTo } from '../../view/link.ts';
import { onPage, type View } from '../../view/view.ts';
import { useExplorer, useUpdate } from '../context/explorer.tsx';

interface ViewLinkProps extends ComponentProps<'a'> {
  page?: View['page'];
  change?: Partial<View>;
}

/** A link that keeps the user's choices, but for the page or the change given. */
export function ViewLink({ page, change, ...anchor }: ViewLinkProps): ReactNode {
  return <a href={linkTo(useExplorer().view, { ...(page && onPage(page)), ...change })} {...anchor} />;
}

/** A button that changes the view. It looks like a link unless it is given a class. */
export function ViewButton({ change, ...button }: ComponentProps<'button'> & { change: Partial<View> }): ReactNode {
  const update = useUpdate();
  return <button type="button" className="text-button" onClick={() => update(change)} {...button} />;
}
