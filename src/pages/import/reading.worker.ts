import { expose } from 'comlink';
import { readBlobs } from './read-blobs.ts';

expose(readBlobs);
