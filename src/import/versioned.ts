import * as v from 'valibot';
import { inputError } from './input-error.ts';

/** Reads a record in one of this program's own formats, of any version up to the `latest`. */
export function readVersioned<Schema extends v.GenericSchema>(
  data: unknown,
  file: string,
  { format, latest, schema }: { format: string; latest: number; schema: Schema },
): v.InferOutput<Schema> & { version: number } {
  const stamp = v.object({ format: v.literal(format), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
  if (!v.is(stamp, data))
    throw inputError({ file }, `it is damaged, or is another kind of file: it should give ${format} and a version.`);
  if (data.version > latest)
    throw inputError(
      { file },
      `it was saved by another version of this program, in version ${data.version} of the format. Update MedHELM Explorer to open it.`,
    );
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (!success) throw inputError({ file }, `it is damaged at ${v.getDotPath(issues[0])}. ${issues[0].message}.`);
  return Object.assign(output as object, { version: data.version });
}

export function isInFormat(data: unknown, format: string): boolean {
  return v.is(v.object({ format: v.literal(format) }), data);
}
