import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

/** Brotli's top levels take a second on a large chunk, which the first visitor would wait for. */
const BROTLI_QUALITY = 9;

const COMPRESSORS = {
  br: (body: Buffer): Promise<Buffer> =>
    promisify(brotliCompress)(body, {
      params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: body.length },
    }),
  gzip: (body: Buffer): Promise<Buffer> => promisify(gzip)(body, { level: constants.Z_BEST_COMPRESSION }),
};

export type Encoding = keyof typeof COMPRESSORS;

const cache: Record<Encoding, WeakMap<Buffer, Promise<Buffer>>> = { br: new WeakMap(), gzip: new WeakMap() };

/** The smallest encoding that an Accept-Encoding header allows. */
export function chooseEncoding(header = ''): Encoding | undefined {
  const accepted = header
    .toLowerCase()
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.split(';')[0]?.trim());
  return (Object.keys(COMPRESSORS) as Encoding[]).find((encoding) => accepted.includes(encoding));
}

export function compressed(body: Buffer, encoding: Encoding): Promise<Buffer> {
  const result = cache[encoding].get(body) ?? COMPRESSORS[encoding](body);
  cache[encoding].set(body, result);
  return result;
}
