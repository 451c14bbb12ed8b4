import { fileName } from './file-name.ts';
import { fitFrame, IMAGE_SIZES, type ImageSize, settled } from './image-fit.ts';
import { drawAsSvg, svgElement } from './image-svg.ts';
import { download } from './save.ts';
import { type Provenance, remarksOf } from './sheet.ts';
import './image.css';

export type ImageFormat = 'svg' | 'png';

export interface Captions {
  title: string;
  subtitle?: string;
  note?: string;
}

export interface ImageRequest {
  captions: Captions;
  provenance: Provenance;
  format: ImageFormat;
  size: ImageSize;
  /** Renders the chart into an element, or with none takes it down. */
  mount(slot?: HTMLElement): void;
}

/** Nobody types a longer link off a slide. An SVG's description holds it whole. */
const LONGEST_PRINTED_LINK = 150;
/** The longest side that browsers allow a canvas. */
const LONGEST_CANVAS_SIDE = 16_000;

/** Saves a chart on white, with its captions and provenance. It is rendered anew, out of sight, at the size asked for. */
export async function saveImage(request: ImageRequest): Promise<void> {
  const { captions, provenance, format, size } = request;
  const svg = await framedChart(request);
  svg.prepend(
    svgElement('title', {}, captions.title),
    svgElement('desc', {}, `Release ${provenance.release}. ${provenance.link}`),
  );
  const { pixels, millimetres } = IMAGE_SIZES[size];
  const shape = Number(svg.getAttribute('height')) / Number(svg.getAttribute('width'));
  const [width, unit] = format === 'svg' ? [millimetres, 'mm'] : [Math.min(pixels, LONGEST_CANVAS_SIDE / shape), ''];
  svg.setAttribute('width', `${width}${unit}`);
  svg.setAttribute('height', `${Number((width * shape).toFixed(unit ? 2 : 0))}${unit}`);
  const image = new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
  download(format === 'svg' ? image : await rasterized(image), fileName(captions.title, provenance, format, size));
}

async function framedChart({ captions, provenance, size, mount }: ImageRequest): Promise<SVGElement> {
  const { denominator, source, link, verdict, caveats } = provenance;
  const view = link.length > LONGEST_PRINTED_LINK ? '' : `View: ${link}`;
  const [frame, room, slot] = [block('image-frame'), block('image-room'), block('image-chart')];
  const omitted = block('image-omitted');
  const notes = block('image-notes', [captions.note, ...remarksOf({ caveats })].join(' ').trim());
  room.append(slot);
  frame.inert = true;
  frame.dataset.imageSize = size;
  frame.append(
    block('image-title', captions.title),
    block('image-verdict', verdict),
    block('image-subtitle', captions.subtitle),
    block('image-denominator', denominator),
    room,
    omitted,
    notes,
    block('image-notes', `${source} ${view}`),
  );
  document.body.append(frame);
  try {
    mount(slot);
    await settled(slot);
    notes.append(...flagKey(slot));
    await fitFrame({ frame, room, chart: slot, omitted }, size);
    // The theme is back within the same frame, so the page never shows the change.
    document.documentElement.dataset.theme = 'light';
    return drawAsSvg(frame);
  } finally {
    delete document.documentElement.dataset.theme;
    mount();
    frame.remove();
  }
}

/** On the page a warning sign explains itself when pressed. */
function flagKey(chart: HTMLElement): HTMLElement[] {
  const sign = chart.querySelector('.problem-flag svg');
  if (!sign) return [];
  const key = Object.assign(document.createElement('span'), { className: 'image-flag' });
  key.append(' ', sign.cloneNode(true), '\u00a0marks a known problem.');
  return [key];
}

function block(className: string, textContent = ''): HTMLElement {
  return Object.assign(document.createElement('div'), { className, textContent });
}

async function rasterized(svg: Blob): Promise<Blob> {
  const picture = new Image();
  picture.src = URL.createObjectURL(svg);
  try {
    await picture.decode();
    const canvas = new OffscreenCanvas(picture.width, picture.height);
    canvas.getContext('2d')?.drawImage(picture, 0, 0);
    return await canvas.convertToBlob({ type: 'image/png' });
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}
