import { encodeText, ids, PARAMETER_NAMES, PARAMETERS, type Parameter, type ParameterName } from './parameters.ts';
import { DEFAULT_VIEW, PAGES, type View } from './view.ts';

export interface ParsedLink {
  view: View;
  /** One plain sentence for each part of the link that could not be applied. */
  notices: string[];
}

export function ignored(parameter: string, reason: string): string {
  return `Ignored in the link’s “${parameter}”: ${reason}.`;
}

/** Reads a whole URL or just its fragment. Ids are checked later, against the release. */
export function readLink(link: string): ParsedLink {
  const { path, query } = pathAndQuery(link);
  const notices: string[] = [];
  const facets = new Map<string, readonly string[]>();
  const page = PAGES.find((candidate) => candidate === path);
  if (path && !page) notices.push(`There is no page “${path}”, so this is the leaderboard.`);
  const view: View = { ...DEFAULT_VIEW, page: page ?? DEFAULT_VIEW.page, facets };

  const seen = new Set<string>();
  for (const pair of query.split('&').filter(Boolean)) {
    const [encodedName = '', ...rest] = pair.split('=');
    const name = decoded(encodedName) ?? encodedName;
    const reject = (reason: string): void => void notices.push(ignored(name, reason));
    const value = decoded(rest.join('='));
    if (value === undefined) reject(`“${rest.join('=')}” has a stray % sign`);
    else if (seen.has(name)) reject(`“${value}” repeats the parameter; list its values with commas`);
    else if (rest.length === 0) reject('it has no value');
    else {
      seen.add(name);
      if (isParameterName(name)) Object.assign(view, { [name]: PARAMETERS[name].read(value, reject) ?? view[name] });
      else facets.set(name, ids.read(value, reject) ?? []);
    }
  }
  return { view, notices };
}

/** The view as a fragment: its difference from the defaults. */
export function writeLink(view: View): string {
  const pairs = PARAMETER_NAMES.flatMap((name) => {
    if (view[name] === DEFAULT_VIEW[name]) return [];
    const value = written(view, name);
    return value === written(DEFAULT_VIEW, name) ? [] : [`${name}=${value}`];
  });
  for (const [facet, values] of view.facets) pairs.push(`${encodeText(facet)}=${ids.write(values)}`);
  const link = `#/${view.page}${pairs.length > 0 ? '?' : ''}${pairs.join('&')}`;
  // A bare full stop at the end would be taken for a sentence's.
  return link.replace(/\.$/, '%2E');
}

function isParameterName(name: string): name is ParameterName {
  return Object.hasOwn(PARAMETERS, name);
}

function written(view: View, name: ParameterName): string | undefined {
  const value = view[name];
  return value === undefined ? undefined : (PARAMETERS[name] as Parameter<typeof value>).write(value);
}

function pathAndQuery(link: string): { path: string; query: string } {
  const trimmed = repaired(link);
  // An address that lost its # still means its parameters.
  const fragment = trimmed.includes('#')
    ? trimmed.slice(trimmed.indexOf('#') + 1)
    : trimmed.replace(/^[a-z]+:\/\/[^?]*/i, (address) => PAGES.find((page) => address.endsWith(`/${page}`)) ?? '');
  const [path = '', ...query] = (/^[^?/]*=/.test(fragment) ? `?${fragment}` : fragment).split('?');
  return { path: path.replace(/^\/+|\/+$/g, ''), query: query.join('?') };
}

const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]|%C2%AD|%E2%80%8B|%E2%81%A0|%EF%BB%BF/gi;
const ENDS_IN_TEXT = /[?&](search|question)=[^&]*$/;

/** Undoes what mail and chat do to a link. */
function repaired(link: string): string {
  let text = link
    .replace(INVISIBLE, '')
    .trim()
    .replace(/&(amp(;|%3B))+/gi, '&');
  if (!text.includes('#')) text = text.replace(/^([^=]*?)%(25)?23/, '$1#');
  if (!text.includes('?') && /%3F.*%3D/i.test(text)) text = decoded(text) ?? text;
  // A written link encodes its own brackets. A full stop after free text may be the text's own.
  return text.replace(
    ENDS_IN_TEXT.test(text) ? /[)\]>][.,;:!?)\]>]*$/ : /([.,;:!?)\]}>'"*”’]|%(29|5D|3E|22|20|E2%80%9[9D])){1,8}$/i,
    '',
  );
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text.replaceAll('+', ' '));
  } catch {
    return undefined;
  }
}

/** The fragment of the view with something changed, for an `href`. */
export function linkTo(view: View, change: Partial<View>): string {
  return writeLink({ ...view, ...change });
}
