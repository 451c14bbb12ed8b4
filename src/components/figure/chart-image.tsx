import { bisector, range } from 'd3-array';
import { type CSSProperties, createRef, type ReactNode, type Ref } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { IMAGE_SIZES, type ImageFormat, imageOf } from '../../export/image.ts';
import { type Provenance, remarksOf } from '../../export/sheet.ts';
import { type ImageLayout, InImage } from '../../ui/chart/image-layout.ts';
import { afterPaint } from '../../ui/hooks.ts';
import { Icon } from '../../ui/Icon.tsx';

interface Content extends Pick<ImageLayout, 'size' | 'favouredIds'> {
  title: string;
  subtitle?: string;
  chart?: ReactNode;
  note?: string;
  provenance: Provenance;
}

interface Fit extends Pick<ImageLayout, 'folds' | 'mostRows'> {
  /** In CSS pixels. The wider the layout, the smaller the image's type. */
  width: number;
  isDense: boolean;
  /** The height that a scatter, or each row, may add to fill a slide. */
  spare: number;
}

const WIDTH_STEP = 80;
const WIDEST_LAYOUT = 4000;
const NARROWEST_FOLD = 600;
/** Nobody types a longer link off a slide. An SVG's description holds it whole. */
const LONGEST_PRINTED_LINK = 150;

/** Renders a chart again, out of sight, with its captions and in the largest type at which it fits. */
export async function chartImage(
  content: Content,
  format: ImageFormat,
  render: (frame: ReactNode) => void,
): Promise<Blob> {
  const { layouts } = IMAGE_SIZES[content.size];
  const ref = createRef<HTMLDivElement>();
  const fit: Fit = { width: Math.min(...layouts), isDense: false, folds: 1, mostRows: Infinity, spare: 0 };
  function fitsWith(change: Partial<Fit>): boolean {
    Object.assign(fit, change);
    flushSync(() => render(createPortal(<Frame ref={ref} {...content} {...fit} />, document.body)));
    const room = ref.current?.querySelector('.image-room') as HTMLElement;
    const chart = room.firstElementChild as HTMLElement;
    return chart.offsetHeight <= room.clientHeight && chart.scrollWidth <= room.clientWidth + 8;
  }
  function maximize(key: 'mostRows' | 'spare'): void {
    const most = bisector((value: number) => (fitsWith({ [key]: value }) ? 0 : 1)).right(range(1, 1000), 0);
    fitsWith({ [key]: most });
  }
  const folded = (width: number): Partial<Fit> => ({ width, folds: Math.floor(width / NARROWEST_FOLD) || 1 });

  try {
    fitsWith({});
    await settled(ref.current as HTMLElement);
    // Each step costs the reader more than the last: closer rows, plots side by side, fewer rows, smaller type.
    const steps = [...layouts.map((width) => ({ width })), { isDense: true }, folded(Math.max(...layouts))];
    if (!steps.some(fitsWith)) {
      range(fit.width, WIDEST_LAYOUT, WIDTH_STEP).some((width) => fitsWith({ ...folded(width), mostRows: 0 }));
      maximize('mostRows');
    }
    if (content.size === 'slide') maximize('spare');
    await settled(ref.current as HTMLElement);
    return await imageOf(ref.current as HTMLElement, format, content);
  } finally {
    render(null);
  }
}

function Frame(props: Content & Fit & { ref: Ref<HTMLDivElement> }): ReactNode {
  const { ref, title, subtitle, chart, note, provenance, size, width, isDense, spare } = props;
  const { verdict, denominator, caveats, source, link } = provenance;
  const height = width * IMAGE_SIZES[size].shape;
  const style = { width, [size === 'slide' ? 'height' : 'maxHeight']: height, '--spare': `${spare}px` };
  return (
    <div ref={ref} inert className={`image-frame ${size}${isDense ? ' dense' : ''}`} style={style as CSSProperties}>
      <h1>{title}</h1>
      <strong>{verdict}</strong>
      <p>{subtitle}</p>
      <p className="soft">{denominator}</p>
      <div className="image-room">
        <div>
          <InImage value={props}>{chart}</InImage>
        </div>
      </div>
      <small>
        {[note, ...remarksOf({ caveats })].join(' ')}{' '}
        <span className="flag-key">
          <Icon name="warning" /> marks a known problem.
        </span>
      </small>
      <small>{link.length > LONGEST_PRINTED_LINK ? source : `${source} View: ${link}`}</small>
    </div>
  );
}

const QUIET_FRAMES = 3;
const MOST_FRAMES = 120;

/** A chart that measures itself redraws over a few frames. */
async function settled(frame: HTMLElement): Promise<void> {
  for (let count = 0, quiet = 0; count < MOST_FRAMES && quiet < QUIET_FRAMES; count++) {
    const before = frame.innerHTML;
    await new Promise<void>((resolve) => afterPaint(resolve));
    quiet = frame.innerHTML === before && !frame.querySelector('.scatter:not(:has(svg))') ? quiet + 1 : 0;
  }
}
