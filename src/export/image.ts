import { drawAsSvg, svgElement } from './image-svg.ts';
import type { Provenance } from './sheet.ts';

/** `shape` is the greatest height, as a share of the width. `layouts` are the widths to try, in CSS pixels. */
export const IMAGE_SIZES = {
  /** A 16:9 slide. On the widest layout, labels are still about 10 points. */
  slide: { layouts: [800, 960, 1120, 1280], shape: 9 / 16, pixels: 2400, millimetres: 338.67 },
  /** One column of a two-column paper, at 600 dots an inch. It is only as tall as it needs to be. */
  column: { layouts: [460], shape: 2.4, pixels: 2080, millimetres: 88 },
};

export type ImageSize = keyof typeof IMAGE_SIZES;
export type ImageFormat = 'svg' | 'png';

/** An image file of a laid-out element, in the light theme. */
export async function imageOf(
  frame: HTMLElement,
  format: ImageFormat,
  { title, provenance, size }: { title: string; provenance: Provenance; size: ImageSize },
): Promise<Blob> {
  // The theme is back before the next paint, so the page never shows the change.
  document.documentElement.dataset.theme = 'light';
  const svg = drawAsSvg(frame);
  delete document.documentElement.dataset.theme;

  svg.prepend(
    svgElement('title', {}, title),
    svgElement('desc', {}, `Release ${provenance.release}. ${provenance.link}`),
  );
  const { pixels, millimetres } = IMAGE_SIZES[size];
  const shape = Number(svg.getAttribute('height')) / Number(svg.getAttribute('width'));
  const [width, unit] = format === 'svg' ? [millimetres, 'mm'] : [pixels, ''];
  svg.setAttribute('width', `${width}${unit}`);
  svg.setAttribute('height', `${Number((width * shape).toFixed(unit ? 2 : 0))}${unit}`);
  const image = new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' });
  return format === 'svg' ? image : await rasterized(image);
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
