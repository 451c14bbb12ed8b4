import { type ReactNode, useMemo } from 'react';
import { modelsOf } from '../../domain/ranking/standings.ts';
import type { Model } from '../../domain/release/release.ts';
import { marked } from '../../text/model-names.ts';
import type { Axis } from '../../ui/chart/axis.ts';
import { LabelledScatter, type ScatterZone } from '../../ui/chart/LabelledScatter.tsx';
import type { ScatterLine } from '../../ui/chart/ScatterLabels.tsx';
import { highlight, useHighlight, useUpdate } from '../context/explorer.tsx';

export interface ModelPoint {
  model: Model;
  x: number;
  y: number;
  reading: string;
}

interface ModelScatterProps {
  points: ModelPoint[];
  labelled: readonly { model: Model }[];
  x: Axis;
  y: Axis;
  lines: ScatterLine[];
  zone?: ScatterZone;
  /** Whether `labelled` has the most important first, so that a narrow plot may leave the last unnamed. */
  isInOrder?: boolean;
  onCrowded?: () => void;
}

/** This few fit even on a phone. */
const MOST_ALL_NAMED = 10;

/** A scatter of models, linked to the table by hover and focus. */
export function ModelScatter({ points, labelled, isInOrder, ...rest }: ModelScatterProps): ReactNode {
  const update = useUpdate();
  const named = useMemo(() => {
    const models = [...new Set(modelsOf(labelled))];
    return points.map(({ model, ...point }) => ({
      ...point,
      id: model.id,
      name: marked(model),
      series: model.row,
      isLabelled: models.includes(model),
      priority: isInOrder && points.length > MOST_ALL_NAMED ? models.indexOf(model) : undefined,
    }));
  }, [points, labelled, isInOrder]);
  return (
    <LabelledScatter
      {...rest}
      points={named}
      activeId={useHighlight()}
      onActive={highlight}
      onChoose={(card) => update({ card })}
    />
  );
}
