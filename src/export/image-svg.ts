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
const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const SKIPPED = '.visually-hidden, .screen-only, [data-export="skip"]';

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
    if (style.display === 'none' || element.matches(SKIPPED)) return;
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
        const text = style.textTransform === 'uppercase' ? line.text.toUpperCase() : line.text;
        svg.append(svgElement('text', { x, y: y + height * 0.8, fill: style.color, ...picked(style, FONT) }, text));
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

function boxShapes({ x, y, width, height }: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const shapes: SVGElement[] = [];
  const rect = { x, y, width, height, rx: Number.parseFloat(style.borderTopLeftRadius) || 0 };
  if (style.backgroundColor !== 'rgba(0, 0, 0, 0)')
    shapes.push(svgElement('rect', { ...rect, fill: style.backgroundColor }));

  const thickness = (side: string): number => Number.parseFloat(style.getPropertyValue(`border-${side}-width`));
  const strokeOf = (side: string): Attributes => ({
    fill: 'none',
    stroke: style.getPropertyValue(`border-${side}-color`),
    'stroke-width': thickness(side),
    'stroke-dasharray': style.getPropertyValue(`border-${side}-style`) === 'dashed' ? '3 3' : 'none',
  });
  const drawn = SIDES.filter((side) => thickness(side) > 0);
  if (drawn.length === SIDES.length) return [...shapes, svgElement('rect', { ...rect, ...strokeOf('top') })];
  // A stroke straddles its path, and the next box's ground would cover the outer half.
  const inset = (side: string): number => thickness(side) / 2;
  const edges = {
    top: `M${x} ${y + inset('top')}h${width}`,
    right: `M${x + width - inset('right')} ${y}v${height}`,
    bottom: `M${x} ${y + height - inset('bottom')}h${width}`,
    left: `M${x + inset('left')} ${y}v${height}`,
  };
  return [...shapes, ...drawn.map((side) => svgElement('path', { d: edges[side], ...strokeOf(side) }))];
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
