import { type ReactNode, useMemo } from 'react';
import { highlight, useHighlight, useUpdate } from '../../components/context/explorer.tsx';
import { modelsOf } from '../../domain/ranking/standings.ts';
import { type Model, shortName } from '../../domain/release/release.ts';
import { plainName } from '../../text/model-names.ts';
import type { Axis } from '../../ui/chart/axis.ts';
import { LabelledScatter } from '../../ui/chart/LabelledScatter.tsx';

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
  lines: Model[][];
  lineStyle: 'dashed' | 'solid';
  zone?: { from: number; label: string };
  onCrowded?: () => void;
}

/** A scatter of models, linked to the table by hover and focus. */
export function ModelScatter({ points, labelled, lines, ...rest }: ModelScatterProps): ReactNode {
  const update = useUpdate();
  const named = useMemo(() => {
    const models = new Set(modelsOf(labelled));
    const isMixed = points.some(({ model }) => model.importedFrom === undefined);
    return points.map(({ model, ...point }) => {
      return {
        ...point,
        id: model.id,
        name: isMixed ? plainName(model) : shortName(model),
        series: model.row,
        isLabelled: models.has(model),
      };
    });
  }, [points, labelled]);
  const lineIds = useMemo(() => lines.map((line) => line.map(({ id }) => id)), [lines]);
  return (
    <LabelledScatter
      {...rest}
      points={named}
      lines={lineIds}
      activeId={useHighlight()}
      onActive={highlight}
      onChoose={(card) => update({ card })}
    />
  );
}
