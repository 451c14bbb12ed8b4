import { expose } from 'comlink';
import { runAnalysis } from './analyses.ts';

expose(runAnalysis);
