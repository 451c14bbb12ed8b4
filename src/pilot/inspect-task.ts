import { sum } from 'd3-array';
import { casesIn, lettersOf } from '../answers/pilot/cases.ts';
import type { Role, Source } from '../answers/pilot/sources.ts';
import { registeredModel } from '../catalog/register.ts';
import { slug } from '../domain/release/release.ts';
import template from './task.py?raw';

export const INSPECT = 'inspect-ai==0.3.298';
export const TASK_FILE = 'pilot.py';

/** By Inspect's name for each. */
const PROVIDERS: Record<string, { maker: string; library: string; key: string }> = {
  openai: { maker: 'OpenAI', library: 'openai', key: 'OPENAI_API_KEY' },
  anthropic: { maker: 'Anthropic', library: 'anthropic', key: 'ANTHROPIC_API_KEY' },
  google: { maker: 'Google', library: 'google-genai', key: 'GOOGLE_API_KEY' },
  grok: { maker: 'xAI', library: 'xai_sdk', key: 'XAI_API_KEY' },
  mistral: { maker: 'Mistral', library: 'mistralai', key: 'MISTRAL_API_KEY' },
};

/** An address goes into a shell command, so it admits nothing that a shell gives a meaning. */
export function isAddress(address: string): boolean {
  return /^[a-z][\w-]*\/[\w.:@/-]*\w$/i.test(address);
}

/** Its maker's own API for a closed model. Any other is asked at a server that the user names. */
export function addressOf(name: string): string {
  const model = registeredModel(name);
  const provider = Object.keys(PROVIDERS).find((one) => PROVIDERS[one]?.maker === model?.creator);
  return `${provider && !model?.openWeights ? provider : 'openai-api/own'}/${model?.id ?? slug(name)}`;
}

export interface Commands {
  install: string;
  run: string;
  /** The environment variables that the user must set, as far as they are known. */
  variables: string[];
}

export function commandsFor(addresses: readonly string[], { sheet }: Source): Commands | undefined {
  if (addresses.length === 0 || !addresses.every(isAddress)) return undefined;
  const needs = addresses.map((address) => {
    const [provider = '', service = ''] = address.split('/');
    const prefix = service.toUpperCase().replaceAll('-', '_');
    if (provider === 'openai-api') return { library: 'openai', variables: [`${prefix}_BASE_URL`, `${prefix}_API_KEY`] };
    return { library: PROVIDERS[provider]?.library ?? [], variables: PROVIDERS[provider]?.key ?? [] };
  });
  const libraries = [INSPECT, ...needs.flatMap(({ library }) => library), ...(sheet?.delimiter ? [] : ['openpyxl'])];
  return {
    install: `pip install ${[...new Set(libraries)].join(' ')}`,
    run: `inspect eval ${TASK_FILE} --log-dir answers --model ${addresses.join()}`,
    variables: [...new Set(needs.flatMap(({ variables }) => variables))],
  };
}

export function canRunOn({ path, sheet }: Source, roles: readonly Role[]): boolean {
  const isTable = sheet?.delimiter !== undefined || /\.xls[xm]$/i.test(path);
  return isTable && roles.includes('text') && !roles.includes('model');
}

/** The task reads the user's own table, so it holds no case. What the user typed is in it only as string literals. */
export function taskText(source: Source, roles: readonly Role[], prompt: string): string {
  const { path, headings, sheet } = source;
  const cases = casesIn(source, roles).filter(({ text }) => text);
  const heading = (role: Role): string | undefined => headings[roles.indexOf(role)];
  const settings = {
    prompt: prompt.trim(),
    file: path,
    sheet: sheet?.title ?? '',
    delimiter: sheet?.delimiter ?? '',
    text: headings.filter((_, column) => roles[column] === 'text'),
    metadata: { case: heading('id'), patient: heading('patient'), subgroup: heading('subgroup') },
    // So that nothing is paid for if Python reads the table otherwise than the page did.
    check: [cases.length, sum(cases, ({ text }) => sum(lettersOf(text), (letter) => letter.codePointAt(0)))],
  };
  // JSON with no booleans or nulls is Python too.
  return template.replace('SETTINGS = {}', () => `SETTINGS = ${JSON.stringify(settings, undefined, 4)}`);
}
