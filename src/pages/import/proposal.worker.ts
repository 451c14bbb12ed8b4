import { expose } from 'comlink';
import { proposalFor } from '../../import/combine/proposal.ts';

expose(proposalFor);
