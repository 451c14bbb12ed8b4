import { readFile } from 'node:fs/promises';
import * as v from 'valibot';
import type { About } from '../catalog/publication.ts';
import { isRecord, parseJson } from '../import/files/json.ts';
import { decodeText } from '../import/files/text.ts';
import { inputError, quoted } from '../import/input-error.ts';
import { isWebAddress, tidy } from '../import/names.ts';
import { listed } from '../text/format.ts';

const LONGEST_TITLE = 100;

const text = v.pipe(v.string('must be text, in quotation marks'), v.trim());
const line = v.pipe(text, v.transform(tidy));
const names = v.pipe(
  v.array(line),
  v.transform((list) => listed(list.filter(Boolean), list.length)),
);
const address = v.pipe(
  text,
  v.check((url) => !url || isWebAddress(url), 'must start with https:// or http://'),
);

const FIELDS = {
  title: v.pipe(
    line,
    v.nonEmpty('is empty'),
    v.maxLength(LONGEST_TITLE, `is over ${LONGEST_TITLE} characters long. Put the rest in “description”`),
  ),
  description: v.nullish(line),
  authors: v.nullish(v.union([line, names], 'must be text, or a list of names such as ["A. Author", "B. Author"]')),
  citation: v.nullish(text),
  url: v.nullish(address),
  licence: v.nullish(line),
};

/** Names every fault at once. */
export async function readAbout(file: string): Promise<About> {
  const bytes = await readFile(file).catch(({ code }: NodeJS.ErrnoException) => {
    throw inputError({ file }, code === 'ENOENT' ? 'there is no such file.' : `it could not be read (${code}).`);
  });
  const data = parseJson(decodeText(bytes, file), file);
  if (!isRecord(data)) throw inputError({ file }, 'it must be one object, such as {"title": "Our benchmark"}.');

  const { license, ...rest } = data;
  const given = { licence: license, ...rest };
  const known = Object.keys(FIELDS);
  const { output, issues = [] } = v.safeParse(v.object(FIELDS, 'is missing'), given);
  const faults = [
    ...issues.map((issue) => `${quoted(String(issue.path?.[0].key))} ${issue.message}.`),
    ...Object.keys(given)
      .filter((key) => !known.includes(key))
      .map((key) => `${quoted(key)} is not one of its fields, which are ${listed(known, known.length)}.`),
  ];
  if (faults.length > 0) throw inputError({ file }, faults.join(`\n${file}: `));
  return Object.fromEntries(Object.entries(output as object).filter(([, value]) => value)) as unknown as About;
}
