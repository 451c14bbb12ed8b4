import { existsSync } from 'node:fs';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { OUTPUT_FORMATS } from '../export/formats.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { listed } from '../text/format.ts';
import { FILE_FLAGS, FILE_HELP, type Flag } from './file-flags.ts';

const FLAGS = {
  view: { value: 'LINK', about: 'a link copied from the page, or only its filters, such as access=public' },
  port: { value: 'N', about: 'the port to listen on' },
  host: { value: 'H', about: 'the address to listen on, in place of 127.0.0.1' },
  format: { value: 'FORMAT', choices: OUTPUT_FORMATS, about: 'how to print it' },
  transpose: { about: 'in Markdown and LaTeX, put the models in columns' },
  intervals: { about: 'in Markdown and LaTeX, add 95% intervals and set the best in bold' },
  'fail-on-worse': {
    about: 'exit with 2 if the second model is significantly worse anywhere, and 3 if something could not be tested',
  },
  out: { value: 'PATH', about: 'the folder or the file to write' },
  about: { value: 'FILE', about: 'make the site your own, with the title and authors in this JSON file' },
  ...FILE_FLAGS,
} as const satisfies Record<string, Flag>;

type FlagName = keyof typeof FLAGS;
type ValueOf<One> = One extends { isList: true }
  ? string[]
  : One extends { choices: readonly (infer Choice)[] }
    ? Choice
    : One extends { value: string }
      ? string
      : boolean;
export type Flags = { [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]> };

const COMMANDS = {
  serve: {
    about: 'Start the page on this machine, with any FILE in it, and print its address.',
    flags: ['view', 'port', 'host'],
  },
  rank: {
    about: 'Print a ranking: of the published models, or of those in your files.',
    flags: ['view', 'format', 'transpose', 'intervals'],
  },
  compare: {
    about: 'Say whether one model is significantly better or worse: --view compare=BASELINE,CANDIDATE.',
    flags: ['view', 'format', 'fail-on-worse'],
  },
  site: {
    about: 'Write the page, with any FILE in it, as a folder for any web host.',
    flags: ['view', 'out', 'about'],
  },
  fetch: { about: 'Download a HELM leaderboard’s scores to one file, which the other commands open.', flags: ['out'] },
} as const satisfies Record<string, { about: string; flags: FlagName[] }>;

export interface Arguments {
  command: keyof typeof COMMANDS;
  paths: string[];
  flags: Flags;
  /** The help or the version, where that is all that was asked for. */
  text?: string;
}

export function usageError(fault: string): InputError {
  return new InputError(`${fault} See medhelm-explorer --help.`);
}

export function readArguments(args: string[]): Arguments {
  let read: Arguments = { command: 'serve', paths: [], flags: {} };
  const program = new Command('medhelm-explorer')
    .version(version, '-v, --version')
    .exitOverride()
    .configureOutput({ writeErr() {}, writeOut: (text) => Object.assign(read, { text: (read.text ?? '') + text }) })
    .addHelpText('afterAll', FILE_HELP)
    .addHelpText('after', '\nFor a command’s flags, run medhelm-explorer COMMAND --help.');

  for (const [name, { about, flags }] of Object.entries(COMMANDS)) {
    const command = program.command(name, { isDefault: name === 'serve' }).description(about);
    const options = [...flags, ...(name === 'fetch' ? [] : Object.keys(FILE_FLAGS))].map((flag) =>
      optionOf(flag as FlagName),
    );
    for (const option of options) command.addOption(option);
    command.argument(name === 'fetch' ? '[URL...]' : '[FILE...]').action((paths: string[], values: object) => {
      const given = Object.entries(values).map(([key, value]) => [
        options.find((one) => one.attributeName() === key)?.name(),
        value,
      ]);
      read = { command: name as Arguments['command'], paths, flags: Object.fromEntries(given) };
    });
  }

  // A bare word that is neither a command nor a file is more likely a mistyped command.
  const [first = '-'] = args;
  if (/^\w*$/.test(first) && first !== 'help' && !Object.hasOwn(COMMANDS, first) && !existsSync(first))
    throw usageError(`There is no command ${quoted(first)}.`);
  try {
    program.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    const fault = error.message.replace(/^error: (.)/, (_, start) => start.toUpperCase()).replace(/\.?\n/, '. ');
    if (error.exitCode !== 0) throw usageError(/[.)]$/.test(fault) ? fault : `${fault}.`);
  }
  const idle = read.paths.length === 0 && Object.keys(read.flags).find((flag) => Object.hasOwn(FILE_FLAGS, flag));
  if (idle) throw usageError(`--${idle} applies to a FILE, and none is given.`);
  return read;
}

function optionOf(name: FlagName): Option {
  const { value, about, isList, choices }: Flag = FLAGS[name];
  const option = new Option(value ? `--${name} <${value}>` : `--${name}`, about).helpGroup(
    Object.hasOwn(FILE_FLAGS, name) ? 'To settle what the files leave open:' : 'Options:',
  );
  if (choices) option.choices(choices);
  if (!value) return option;
  return option.argParser((given, earlier: string | string[] | undefined) => {
    if (given.startsWith('--')) throw new InvalidArgumentError('It needs a value.');
    if (choices && !choices.includes(given))
      throw new InputError(`--${name} must be ${listed(choices, choices.length, 'or')}, not ${quoted(given)}.`);
    if (isList) return [...(earlier ?? []), given];
    if ((earlier ?? given) !== given) throw usageError(`--${name} is given twice.`);
    return given;
  });
}

export function portOf(value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InputError(`--port must be a whole number up to 65535, not ${quoted(value)}.`);
}
