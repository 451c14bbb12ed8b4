import { fileURLToPath } from 'node:url';
import { run } from './run.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe once it has enough.
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) process.stderr.write(`The output could not be written (${error.code}).\n`);
    process.exit(1);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  built: fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url)),
  out: (text) => void process.stdout.write(text),
  error: (text) => void process.stderr.write(text),
});
