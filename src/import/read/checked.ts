import * as v from 'valibot';
import { inputError } from '../input-error.ts';
import { tidy } from '../names.ts';

/** Python writes NaN where it has no value, and the JSON reader turns that into null. */
export const optionalNumber = v.nullish(v.pipe(v.number(), v.finite()));

export const name = v.pipe(v.string(), v.transform(tidy), v.nonEmpty());

/** Unlike a Valibot record, this keeps keys such as "__proto__" and "constructor", which are names like any other. */
export function entriesOf<Schema extends v.GenericSchema>(
  value: Schema,
): v.GenericSchema<unknown, Map<string, v.InferOutput<Schema>>> {
  return v.pipe(
    v.custom<object>(isRecord, 'Expected an object'),
    v.transform((record) => new Map<string, unknown>(Object.entries(record))),
    v.map(v.string(), value),
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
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
