import { type JobRequest, runJob } from './analysis-jobs.ts';

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => postMessage(runJob(data)));
