import { type ReactNode, useState } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { withEntry } from '../../domain/collections.ts';
import { rateOf, type Tokens } from '../../domain/decision/cost.ts';
import { identityOf } from '../../domain/decision/limits.ts';
import type { Model } from '../../domain/release/release.ts';
import { download } from '../../export/save.ts';
import { counted, formatDate } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { SearchableList } from '../../ui/Picker.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { amendView } from '../../view/store.ts';
import { changePrices, type Fault, HIGHEST_PRICE, LARGEST_FILE, pricesText, readPrices, usePrices } from './prices.ts';
import { type Roster, usePriceId } from './use-decision.ts';

const TROUBLES = {
  blocked: 'This browser will not store your prices, so they last only while this tab is open. Save them to a file.',
  newer:
    'A later version of MedHELM Explorer stored prices here. They are left untouched and not used, and any that you type last only while this tab is open.',
  damaged:
    'The prices stored in this browser are damaged, and are not used. Any that you type or open will replace them.',
};

const FAULTS: Record<Fault, string> = {
  'not-prices': 'is not a file of prices saved from this page',
  newer: 'was saved by a later version of MedHELM Explorer',
  damaged: 'is damaged: each model must appear once, with prices that are numbers of 0 or more',
};

interface InAndOutProps {
  name: string;
  what: string;
  note?: string;
  value: Partial<Tokens> | undefined;
  /** What blanks stand for. */
  usual: Tokens | string;
  most: number;
  otherwise?: string;
  onChange: (value: Partial<Tokens> | undefined) => void;
}

/** A row with one figure for what a model reads, and one for what it writes. */
export function InAndOut({ name, what, note, value, usual, most, otherwise, onChange }: InAndOutProps): ReactNode {
  const change = (next: Partial<Tokens>): void =>
    onChange((next.input ?? next.output) === undefined ? undefined : next);
  return (
    <div className="amounts">
      <div>
        {name} <div className="note">{note}</div>
      </div>
      {(['input', 'output'] as const).map((side) => (
        <NumberField
          key={side}
          label={`${what} ${side === 'input' ? 'in' : 'out'}: ${name}`}
          caption=""
          placeholder={typeof usual === 'string' ? usual : String(usual[side])}
          value={value?.[side]}
          range={[0, most]}
          otherwise={otherwise}
          onChange={(amount) => change({ ...value, [side]: amount })}
        />
      ))}
    </div>
  );
}

export function InAndOutHead({ title }: { title: string }): ReactNode {
  return (
    <div className="amounts head">
      <h3>{title}</h3>
      <span aria-hidden="true">In</span>
      <span aria-hidden="true">Out</span>
    </div>
  );
}

export function PriceList({ models, roster }: { models: Model[]; roster: Roster }): ReactNode {
  const { priced } = useExplorer().view;
  const { prices, trouble } = usePrices();
  const priceId = usePriceId(roster);
  // A price can change the candidates, and the row that is being typed in must not move.
  const [listed] = useState(models);
  function setPrice(model: Model, price: Partial<Tokens> | undefined): void {
    changePrices((before) => withEntry(before, priceId(model), price));
    if (!price) amendView({ priced: priced.filter((id) => id !== identityOf(model)) });
  }
  function row(model: Model): ReactNode {
    const { list } = rateOf(model);
    const seller = list ? [list.seller, formatDate(list.asOf)].filter(Boolean).join(', ') : 'No current list price';
    return (
      <InAndOut
        key={identityOf(model)}
        {...{ name: plainName(model), what: 'Price', most: HIGHEST_PRICE }}
        note={`${seller}${model.isReasoning ? '; also bills hidden tokens' : ''}`}
        value={prices.get(priceId(model))}
        usual={list ?? 'Unknown'}
        otherwise={list && 'the list price is used'}
        onChange={(price) => setPrice(model, price)}
      />
    );
  }
  return (
    <section className="stack price-list">
      <h3>Your prices</h3>
      {trouble ? (
        <Callout isCaution>{TROUBLES[trouble]}</Callout>
      ) : (
        <p className="note">Type over a list price. Yours stay in this browser, and never enter a link.</p>
      )}
      <PriceFiles />
      <InAndOutHead title="US dollars for a million tokens" />
      <SearchableList items={listed} searchLabel="Find a model">
        {row}
      </SearchableList>
    </section>
  );
}

function PriceFiles(): ReactNode {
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
