import { type ProposalRequest, proposalFor } from '../../import/combine/proposal.ts';

addEventListener('message', ({ data }: MessageEvent<ProposalRequest>) => postMessage(proposalFor(data)));
