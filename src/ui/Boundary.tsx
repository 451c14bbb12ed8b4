import { Component, type ReactNode } from 'react';
import { Callout } from './Callout.tsx';

/** Browsers remember a failed module, so only a reload tries again. The link keeps every choice. */
export function LoadFailure({ what, error }: { what: string; error: unknown }): ReactNode {
  return (
    <div role="alert">
      <Callout
        isCaution
        action={
          <button type="button" className="button" onClick={() => location.reload()}>
            Retry
          </button>
        }
      >
        <strong>Could not load {what}.</strong>
        <p>Check your connection and retry. Your choices are kept in the link.</p>
        {error instanceof Error && <p className="note">{error.message}</p>}
      </Callout>
    </div>
  );
}

/** Keeps a failure to draw its content from blanking the rest of the page. */
export class Boundary extends Component<{ what: string; children: ReactNode }, { failure?: { error: unknown } }> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { failure: { error: unknown } } {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure ? <LoadFailure what={this.props.what} error={failure.error} /> : this.props.children;
  }
}
