import { Component, type ReactNode, Suspense } from 'react';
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

interface BoundaryProps {
  /** Completes "Could not load …". */
  what: string;
  fallback?: ReactNode;
  children: ReactNode;
}

/** Waits for lazy content, and turns its failure into a message with a retry. */
export class Boundary extends Component<BoundaryProps, { failure?: { error: unknown } }> {
  override state: { failure?: { error: unknown } } = {};

  static getDerivedStateFromError(error: unknown): { failure: { error: unknown } } {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { what, fallback, children } = this.props;
    if (this.state.failure) return <LoadFailure what={what} error={this.state.failure.error} />;
    return <Suspense fallback={fallback}>{children}</Suspense>;
  }
}
