import { type ProposalRequest, proposalFor } from '../../import/plan/proposal.ts';

addEventListener('message', ({ data }: MessageEvent<ProposalRequest>) => postMessage(proposalFor(data)));
