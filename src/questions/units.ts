import { wordTable } from '../meaning/lexicon.ts';
import type { Describer } from './descriptions.ts';
import { BLANK_DESCRIPTION, type Description, type Valued } from './query.ts';
import { LISTS } from './word-classes.ts';

const DIMENSIONS = ['length', 'area', 'weight', 'duration', 'volume'];

const unitOfAttribute = wordTable('scales', 'attributes');

export function nounOf(key: string, describer: Describer): Description {
  return { ...BLANK_DESCRIPTION, head: describer.keyed(key) };
}

/** `unit` is a dimension, "money", "date", "number" or a noun that is counted. */
export function valuedIn(unit: string, describer: Describer): Valued {
  if (unit === 'date') return { filler: { dated: true, cost: 0 } };
  if (unit === 'number') return { filler: { units: 'any', cost: 0 } };
  if (unit === 'money') return { filler: { units: LISTS.currencies(), cost: 0 } };
  if (DIMENSIONS.includes(unit)) return { filler: { units: [unit], cost: 0 } };
  return { filler: { units: [''], cost: 0 }, counted: nounOf(unit, describer) };
}

/** What one must have for that to be one's idade or população. */
export function valueOfAttribute(key: string, describer: Describer): Valued | undefined {
  const unit = unitOfAttribute(key);
  return unit ? valuedIn(unit, describer) : undefined;
}
