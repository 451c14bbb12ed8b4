export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface LabelRequest extends Point {
  width: number;
}

export interface PlacedLabel extends Box {
  /** Where a line from the point meets the label, when the two are too far apart to read as one. */
  leader: Point | undefined;
}

export const LABEL_HEIGHT = 15;
const MARKER_RADIUS = 7;
const DISTANCES = [9, 20, 34, 50, 70, 95];
/** In order of preference: beside the point, above or below it, then the angles between. */
const ANGLES = [0, 180, 270, 90, 330, 210, 30, 150, 300, 240, 60, 120].map((degrees) => (degrees * Math.PI) / 180);
const ALONG_A_LEADER = [0.3, 0.45, 0.6, 0.75, 0.9];
const PASSES = 4;
const PENALTY = { overlap: 1000, crossing: 120, nearOtherPoint: 45, coveredDot: 6 };

/**
 * Places each label near its point, inside `bounds` and clear of the other labels and points. Each pass
 * moves every label to its cheapest place, given where the rest stand. `dots` are unlabelled points,
 * which a label avoids when it can. A label beside one of the `unnamed` markers would seem to be its name.
 */
export function layOutLabels(
  requests: readonly LabelRequest[],
  bounds: Box,
  dots: readonly Point[] = [],
  unnamed: readonly Point[] = [],
): PlacedLabel[] {
  const placed: PlacedLabel[] = [];
  const candidates = requests.map((request) => candidatesFor(request, requests, bounds, dots, unnamed));
  for (let pass = 0; pass < PASSES; pass++) {
    requests.forEach((request, index) => {
      let lowest = Number.POSITIVE_INFINITY;
      for (const { label, cost } of candidates[index] ?? []) {
        if (cost >= lowest) continue;
        let total = cost;
        for (const [otherIndex, other] of placed.entries()) {
          if (otherIndex === index || total >= lowest) continue;
          if (overlaps(label, other)) total += PENALTY.overlap;
          if (crosses(request, label.leader, other)) total += PENALTY.crossing;
          if (crosses(requests[otherIndex] as Point, other.leader, label)) total += PENALTY.crossing;
        }
        if (total >= lowest) continue;
        lowest = total;
        placed[index] = label;
      }
    });
  }
  return placed;
}

function candidatesFor(
  request: LabelRequest,
  requests: readonly LabelRequest[],
  bounds: Box,
  dots: readonly Point[],
  unnamed: readonly Point[],
): { label: PlacedLabel; cost: number }[] {
  const reach = Math.max(...DISTANCES) + LABEL_HEIGHT + MARKER_RADIUS;
  const isNear = ({ x, y }: Point): boolean =>
    Math.abs(x - request.x) < reach + request.width && Math.abs(y - request.y) < reach;
  const others = requests.filter((other) => other !== request && isNear(other));
  const nearDots = dots.filter(isNear);
  return DISTANCES.flatMap((distance, ring) =>
    ANGLES.map((angle, preference) => {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const tip = { x: request.x + across * distance, y: request.y + down * distance };
      const label = {
        x: tip.x + (request.width * (Math.sign(Math.round(across * 10)) - 1)) / 2,
        y: tip.y + (LABEL_HEIGHT * (Math.round(down * 0.9) - 1)) / 2,
        width: request.width,
        height: LABEL_HEIGHT,
        leader: ring > 0 ? tip : undefined,
      };
      let cost = distance + preference + (contains(bounds, label) ? 0 : 2 * PENALTY.overlap);
      for (const other of others) {
        if (touches(label, other, MARKER_RADIUS)) cost += PENALTY.overlap;
        else if (ring === 0 && touches(label, other, MARKER_RADIUS + 4)) cost += PENALTY.nearOtherPoint;
        if (crosses(request, label.leader, around(other, MARKER_RADIUS - 2))) cost += PENALTY.crossing;
      }
      if (unnamed.some((marker) => touches(label, marker, 2 * MARKER_RADIUS))) cost += PENALTY.crossing;
      const covered = nearDots.filter((dot) => touches(label, dot, 3)).length;
      return { label, cost: cost + Math.min(covered, 20) * PENALTY.coveredDot };
    }),
  );
}

function around({ x, y }: Point, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function touches(box: Box, { x, y }: Point, radius: number): boolean {
  return x + radius > box.x && x - radius < box.x + box.width && y + radius > box.y && y - radius < box.y + box.height;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function contains(outer: Box, { x, y, width, height }: Box): boolean {
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

function crosses(from: Point, to: Point | undefined, box: Box): boolean {
  return to !== undefined && ALONG_A_LEADER.some((share) => touches(box, between(from, to, share), 1));
}

/** A line as closely spaced dots, for labels to avoid. */
export function pointsAlong(path: readonly Point[]): Point[] {
  return path.slice(1).flatMap((to, index) => {
    const from = path[index] as Point;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / MARKER_RADIUS);
    return Array.from({ length: steps }, (_, step) => between(from, to, step / steps));
  });
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
