import { rollup } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import type { ModelFacts, ResultTable } from '../observations.ts';
import { qualified } from './rows.ts';

/** The models of a table, in the order in which they come. */
export class ModelNames {
  private readonly file: string;
  private readonly models: { name: string; variant: string; facts?: ModelFacts }[] = [];
  private readonly written = new Map<string, number>();
  private readonly keys = new Map<string, number>();
  private above = '';

  constructor(file: string) {
    this.file = file;
  }

  /** In a paper, “+ RAG” is the model above it with something added. */
  indexOf(given: string, variant = '', factsOf?: () => ModelFacts | undefined): number {
    const isAddition = this.above !== '' && /^(\+ ?\p{L}|w\/o? )/u.test(given) && factsOf !== undefined;
    if (!isAddition) this.above = given;
    const name = isAddition ? `${this.above} ${given}` : given;
    return getOrCompute(this.written, variant ? `${name}\n${variant}` : name, () =>
      getOrCompute(this.keys, `${nameKey(name)}\n${nameKey(variant)}`, () => {
        checkCount('models', this.models.push({ name, variant, facts: factsOf?.() }), this.file);
        return this.models.length - 1;
      }),
    );
  }

  /** A variant is named only where the model has another. */
  finished(): Pick<ResultTable, 'models' | 'modelFacts'> {
    const counts = rollup(
      this.models,
      ({ length }) => length,
      ({ name }) => nameKey(name),
    );
    return {
      models: this.models.map(({ name, variant }) =>
        qualified(name, counts.get(nameKey(name)) === 1 ? undefined : variant),
      ),
      modelFacts: this.models.some(({ facts }) => facts) ? this.models.map(({ facts }) => facts) : undefined,
    };
  }
}
