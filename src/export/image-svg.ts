const SVG = 'http://www.w3.org/2000/svg';

/** What a drawing needs from the page's style sheets, which do not travel with it. */
const PRESENTATION = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'paint-order',
  'opacity',
  'text-anchor',
];
const FONT = ['font-family', 'font-size', 'font-weight', 'font-style'];
const SKIPPED = '.visually-hidden, [fill="transparent"]';

type Attributes = Record<string, string | number>;

export function svgElement(name: string, attributes: Attributes, text?: string): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  if (text !== undefined) element.textContent = legalInXml(text);
  return element;
}

/**
 * Redraws laid-out HTML as plain SVG shapes and text. A `foreignObject` would be shorter, but slide and
 * drawing programs show it blank.
 */
export function drawAsSvg(root: HTMLElement): SVGElement {
  const origin = root.getBoundingClientRect();
  const [width, height] = [Math.floor(origin.width), Math.floor(origin.height)];
  const svg = svgElement('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  const within = (box: DOMRect): DOMRect => new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height);

  function draw(element: Element): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.visibility === 'hidden' || element.matches(SKIPPED)) return;
    const box = within(element.getBoundingClientRect());
    // Such as an axis label that has no room.
    if (box.width === 0 && style.overflowX === 'clip') return;
    if (element instanceof SVGSVGElement) {
      const copy = selfContained(element);
      // Markers may reach past their box, as they do on the page.
      copy.setAttribute('overflow', 'visible');
      for (const key of ['x', 'y', 'width', 'height'] as const) copy.setAttribute(key, String(box[key]));
      svg.append(copy);
      return;
    }
    svg.append(...boxShapes(box, style));
    for (const child of element.childNodes) {
      if (child instanceof Element) draw(child);
      if (!(child instanceof Text)) continue;
      for (const line of linesOf(child)) {
        const { x, y, height } = within(line.box);
        svg.append(
          svgElement('text', { x, y: y + height * 0.8, fill: style.color, ...picked(style, FONT) }, line.text),
        );
      }
    }
  }
  draw(root);
  return svg;
}

function selfContained(element: Element): SVGElement {
  const kept = [...element.attributes].filter(({ name }) => !/^(class|style|role|tabindex|aria-|data-)/.test(name));
  const style = getComputedStyle(element);
  const copy = svgElement(element.localName, {
    ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
    ...picked(style, element.localName === 'text' ? [...PRESENTATION, ...FONT] : PRESENTATION),
  });
  for (const child of element.childNodes) {
    if (child instanceof Text) copy.append(legalInXml(child.data));
    else if (child instanceof Element && !child.matches(SKIPPED)) copy.append(selfContained(child));
  }
  return copy;
}

/** A box's ground, and its border if that goes all round or along the bottom. No chart has another kind. */
function boxShapes({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const [rx = 0, side = 0, bottom = 0] = [
    style.borderTopLeftRadius,
    style.borderLeftWidth,
    style.borderBottomWidth,
  ].map((length) => Number.parseFloat(length));
  const fill = style.backgroundColor === 'rgba(0, 0, 0, 0)' ? 'none' : style.backgroundColor;
  const stroke = side > 0 ? style.borderLeftColor : 'none';
  const rule = { x, y: y + height - bottom, width, height: bottom, fill: style.borderBottomColor };
  return [
    ...(fill !== 'none' || side > 0 ? [svgElement('rect', { x, y, width, height, rx, fill, stroke })] : []),
    ...(bottom > side ? [svgElement('rect', rule)] : []),
  ];
}

/** A text node as the browser wrapped it. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const lines: { text: string; box: DOMRect }[] = [];
  const range = document.createRange();
  for (const { 0: letter, index } of node.data.matchAll(/\S\s*/gu)) {
    range.setStart(node, index);
    range.setEnd(node, index + letter.trimEnd().length);
    const box = [...range.getClientRects()].at(-1);
    const line = lines.at(-1);
    if (line && (!box || Math.abs(box.y - line.box.y) < box.height / 2)) {
      line.text += letter;
      // Right-to-left text starts at its right end.
      if (box && box.x < line.box.x) line.box = box;
    } else if (box) lines.push({ text: letter, box });
  }
  return lines;
}

function picked(style: CSSStyleDeclaration, properties: string[]): Attributes {
  return Object.fromEntries(properties.map((property) => [property, style.getPropertyValue(property)]));
}

/** One control character in a model's name would make the whole file unreadable. */
function legalInXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
}
