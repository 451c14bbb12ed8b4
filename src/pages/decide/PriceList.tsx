import { type ReactNode, useState } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { rateOf, type Tokens } from '../../domain/decision/cost.ts';
import { identityOf } from '../../domain/decision/limits.ts';
import type { Model } from '../../domain/release/release.ts';
import { download } from '../../export/save.ts';
import { counted, formatDate } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { SearchableList } from '../../ui/Picker.tsx';
import { amendView } from '../../view/store.ts';
import { AmountField } from './AmountField.tsx';
import {
  changePrices,
  type Fault,
  HIGHEST_PRICE,
  LARGEST_FILE,
  pricesText,
  readPrices,
  setPrice,
  usePrices,
} from './prices.ts';
import { type Roster, usePriceId } from './use-decision.ts';

export const SIDES = [
  ['input', 'in'],
  ['output', 'out'],
] as const;

const FAULTS: Record<Fault, string> = {
  'not-prices': 'is not a file of prices saved from this page',
  newer: 'was saved by a later version of MedHELM Explorer',
  damaged: 'is damaged: each model must appear once, with prices that are numbers of 0 or more',
};

export function PriceList({ models, roster }: { models: Model[]; roster: Roster }): ReactNode {
  const priceId = usePriceId(roster);
  // A price can change the candidates, and the row that is being typed in must not move.
  const [listed] = useState(models);
  return (
    <SearchableList items={listed} searchLabel="Find a model">
      {(model) => <PriceRow key={identityOf(model)} model={model} id={priceId(model)} />}
    </SearchableList>
  );
}

function PriceRow({ model, id }: { model: Model; id: string }): ReactNode {
  const { priced } = useExplorer().view;
  const own = usePrices(({ prices }) => prices.get(id));
  const { list } = rateOf(model);
  const facts = [
    list ? [list.seller, formatDate(list.asOf)].filter(Boolean).join(', ') : 'No current list price',
    model.isReasoning && 'also bills hidden tokens',
  ];
  function set(side: keyof Tokens, price: number | undefined): void {
    setPrice(id, side, price);
    if (!usePrices.getState().prices.has(id)) amendView({ priced: priced.filter((one) => one !== identityOf(model)) });
  }
  return (
    <div className="amounts">
      <span>
        {plainName(model)} <span className="note">{facts.filter(Boolean).join('; ')}</span>
      </span>
      {SIDES.map(([side, word]) => (
        <AmountField
          key={side}
          label={`Price ${word}: ${plainName(model)}`}
          placeholder={String(list?.[side] ?? 'Unknown')}
          value={own?.[side]}
          most={HIGHEST_PRICE}
          otherwise={list && 'the list price is used'}
          onChange={(price) => set(side, price)}
        />
      ))}
    </div>
  );
}

export function PriceFiles(): ReactNode {
  const prices = usePrices((state) => state.prices);

  const [outcome, setOutcome] = useState('');

  const save = (): void => download(new Blob([pricesText(prices)], { type: 'application/json' }), 'our-prices.json');
  async function open(file: File): Promise<void> {
    const read = file.size > LARGEST_FILE ? 'not-prices' : readPrices(await file.text().catch(() => ''));
    if (typeof read === 'string') return setOutcome(`“${file.name}” ${FAULTS[read]}. Nothing was changed.`);
    changePrices((before) => new Map([...before, ...read]));
    setOutcome(`Opened prices for ${counted(read.size, 'model')}.`);
  }

  return (
    <div className="cluster">
      <button type="button" className="button" disabled={prices.size === 0} onClick={save}>
        Save your prices
      </button>
      <FileButton
        label="File of prices"
        takes="file"
        accept=".json,application/json"
        onPick={([file]) => file && open(file)}
      >
        Open saved prices
      </FileButton>
      <span role="status" className="note">
        {outcome}
      </span>
    </div>
  );
}
