import * as v from 'valibot';
import { inputError } from '../input-error.ts';
import { tidy } from '../names.ts';

/** JSON as Python writes it, with bare NaN and Infinity, or one object on each line. */
export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const strict = text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|-?Infinity|NaN/g, (token) =>
      token.startsWith('"') ? token : 'null',
    );
    // A comma takes the place of each line's end, so that positions still hold.
    const isLines = /^\s*\{.*\}[ \t]*\n\s*\{/.test(strict);
    try {
      return JSON.parse(isLines ? `[${strict.replace(/(\}[ \t]*)\n(?=\s*\{)/g, '$1,')}]` : strict);
    } catch (error) {
      // The engine's own message quotes the file, which may hold patient text.
      const position = /position (\d+)/.exec(String(error))?.[1];
      const lines =
        position === undefined ? undefined : strict.slice(0, Number(position) - (isLines ? 1 : 0)).split('\n');
      const where = lines ? ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}` : '';
      throw inputError({ file }, `it is not valid JSON${where}. It may have been cut short or edited.`);
    }
  }
}

/** Python writes NaN where it has no value, and the JSON reader turns that into null. */
export const optionalNumber = v.nullish(v.pipe(v.number(), v.finite()));

export const name = v.pipe(v.string(), v.transform(tidy), v.nonEmpty());

export const textOrEmpty = v.nullish(v.pipe(v.string(), v.transform(tidy)), '');

export const anything = v.optional(v.unknown());

/** Unlike a Valibot record, this keeps keys such as "__proto__" and "constructor", which are names like any other. */
export function entriesOf<Schema extends v.GenericSchema>(
  value: Schema,
): v.GenericSchema<unknown, Map<string, v.InferOutput<Schema>>> {
  return v.pipe(
    v.custom<object>(isRecord, 'Expected an object'),
    v.transform((record) => new Map<string, unknown>(record instanceof Map ? record : Object.entries(record))),
    v.map(v.string(), value),
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For the loosely specified parts of a file, where anything unexpected counts as nothing. */
export function recordOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function plainText(value: unknown): string {
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : '';
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  file: string,
  kind: string,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = issue.path?.map(({ key }) => String(key)).join('.');
  const fault = issue.input === undefined ? 'is missing' : 'is not as that format writes it';
  throw inputError({ file }, `it looks like ${kind}, but ${path ? `“${path}”` : 'its content'} ${fault}.`);
}
