import { BE, BLANK_PHRASE, type Clause, fillersOf, type Phrase, type Slot, slotOf, termOfKey } from './clause.ts';
import { readMoment } from './dates.ts';
import { isA } from './kinds.ts';
import { keyOf, wordList } from './lexicon.ts';
import { DURATION, unitOf } from './numbers.ts';
import { VERBS } from './word-classes.ts';

const isExpression = wordList('paraphrases', 'expressions');

/** The predicate of "mais alto que": the subject is the higher on the scale. */
export function comparativeKey(scale: string): string {
  return `mais_${scale}`;
}

/** What follows "que" or "do que", wherever the parser hung it. */
export function comparedWith(slots: readonly Slot[]): readonly Phrase[] {
  for (const { role, fillers } of slots) {
    const inner = role === 'than' ? fillers : fillers.flatMap((filler) => comparedWith(filler.slots));
    if (inner.length > 0) return inner;
  }
  return [];
}

/** "Ter início" and "dar aula" are predicates of their own, whose roles include the noun's. */
export function asExpression(clause: Clause): Clause | undefined {
  const slot = clause.slots.find(
    ({ role, fillers, weak }) =>
      !weak && role !== 'subject' && isExpression(`${clause.predicate.key}_${fillers[0].kinds[0]?.key}`),
  );
  if (!slot || slot.fillers[0].asks) return undefined;
  const [noun] = slot.fillers;
  const slots = [...clause.slots.filter((other) => other !== slot && !other.weak), ...noun.slots];
  return { ...clause, predicate: termOfKey(`${clause.predicate.key}_${noun.kinds[0].key}`), slots };
}

/** A clause, and what it says in other words: its exceptions, its denied conjuncts and its comparison. */
export function implied(clause: Clause): Clause[] {
  const paired = clause.slots.filter(({ fillers, weak }) => !weak && fillers.length > 1);
  if (clause.respective && paired.length > 1) {
    const each = (index: number): Slot[] =>
      clause.slots
        .map((slot) => (paired.includes(slot) ? { ...slot, fillers: slot.fillers.slice(index, index + 1) } : slot))
        .filter(({ fillers }) => fillers.length > 0);
    return paired[0].fillers.map((_, index) => ({ ...clause, slots: each(index), opening: [], telling: '' }));
  }
  const only = (keep: (phrase: Phrase) => boolean): Slot[] =>
    clause.slots.map((slot) =>
      slot.fillers.some(({ contrary }) => contrary) ? { ...slot, fillers: slot.fillers.filter(keep) } : slot,
    );
  const opposite = (slots: Slot[]): Clause => ({
    ...clause,
    slots,
    negated: !clause.negated,
    opening: [],
    telling: '',
  });
  const clauses: Clause[] = [{ ...clause, slots: only(({ contrary }) => !contrary) }];
  if (clause.slots.some(({ fillers, weak }) => !weak && fillers.some(({ contrary }) => contrary)))
    clauses.push(opposite(only(({ contrary }) => contrary)));

  const inner = clause.slots.flatMap(({ fillers }) => fillers.flatMap(({ slots }) => slots));
  const sweeping =
    clause.slots.find(({ fillers: [{ sort, determiner }] }) => sort === 'none' || determiner === 'universal') ??
    clause.slots.find(({ fillers: [{ sort }] }) => sort === 'anyone') ??
    clause.slots.findLast(({ role }) => role === 'subject' || role === 'object');
  const exception = [...clause.slots, ...inner].find(
    ({ role }) => role === 'except' || (role === 'besides' && sweeping?.fillers[0].sort === 'none'),
  );
  if (exception) {
    const role = exception.fillers[0].sort === 'time' ? 'time' : (sweeping?.role ?? 'subject');
    const others = clause.slots.filter((slot) => slot.role !== role && slot.role !== exception.role && !slot.weak);
    clauses.push(opposite([...others, slotOf(role, exception.fillers, sweeping?.preposition)]));
  }

  const pair = fillersOf(clause.slots, 'subject');
  if (VERBS.symmetric(clause.predicate.key) && pair.length === 2 && fillersOf(clause.slots, 'com').length === 0) {
    const others = clause.slots.filter(({ role }) => role !== 'subject' && role !== 'object');
    clauses.push({ ...clause, slots: [slotOf('subject', [pair[0]]), slotOf('com', [pair[1]], 'com'), ...others] });
  }
  const companions = clause.slots.find(
    ({ preposition, fillers }) => preposition.startsWith('junt') && fillers[0].end < clause.verbAt,
  );
  if (companions)
    clauses.push({
      ...clause,
      slots: [
        slotOf('subject', companions.fillers),
        ...clause.slots.filter((slot) => slot !== companions && slot.role !== 'subject'),
      ],
      opening: [],
      telling: '',
    });

  const [subjects, standards] = [fillersOf(clause.slots, 'subject'), comparedWith(clause.slots)];
  if (clause.comparison && standards.length > 0) {
    const [higher, lower] = clause.comparison.direction === 1 ? [subjects, standards] : [standards, subjects];
    const compared = {
      ...clause,
      predicate: termOfKey(comparativeKey(clause.comparison.scale)),
      slots: [slotOf('subject', higher), slotOf('than', lower)],
    };
    return clause.predicate.key === BE && fillersOf(clause.slots, 'object')[0]?.sort === 'quality'
      ? [compared]
      : [...clauses, compared];
  }
  const expression = asExpression(clause);
  return expression ? [...clauses, expression] : clauses;
}

/** That some things are what a noun or adjective says. `restated` asks for the same as an event of "ser". */
export interface Predication {
  readonly holders: readonly Phrase[];
  readonly description: Phrase;
  readonly restated: boolean;
}

/** In "A mãe de Rui é Solange" the subject is the description; in "Solange é médica", the predicate. */
export function predications({ predicate: { key }, slots, reflexive }: Clause): Predication[] {
  const [subjects, objects] = [fillersOf(slots, 'subject'), fillersOf(slots, 'object')];
  const stated = [
    ...fillersOf(slots, 'predicative'),
    ...(key === BE || key === 'virar' || key === 'tornar' || VERBS.naming(key) ? objects : []),
  ];
  const names = VERBS.naming(key) && (reflexive || subjects.length === 0 || stated.length > objects.length);
  if (VERBS.serving(key))
    return fillersOf(slots, 'como').map((description) => ({ holders: subjects, description, restated: true }));
  if (!VERBS.linking(key) && !names) return [];
  const affected = objects.filter((object) => !stated.includes(object));
  const holders =
    affected.length > 0 ? affected : subjects.length > 0 ? subjects : objects.filter((object) => object !== stated[0]);
  const measures =
    key === BE
      ? slots
          .filter(({ role, fillers, weak }) => !weak && role === 'de' && fillers[0].quantity)
          .flatMap(({ fillers }) => fillers)
      : [];
  const predicates = [...stated.filter((phrase) => !holders.includes(phrase)), ...measures];
  const identifying = ({ sort, quantity, aliases }: Phrase): boolean =>
    sort === 'name' ||
    sort === 'clause' ||
    sort === 'speaker' ||
    quantity !== undefined ||
    aliases.some((alias) => alias.sort === 'name') ||
    VERBS.naming(key);
  if (predicates.length === 0 || holders.length === 0) return [];
  if (
    holders[0].sort === 'noun' &&
    holders[0].kinds.length > 0 &&
    holders[0].aliases.length === 0 &&
    predicates.every(identifying)
  ) {
    return holders.map((description) => ({ holders: predicates, description, restated: true }));
  }
  return predicates
    .filter(({ sort }) => sort === 'noun' || sort === 'quality')
    .map((description) => ({ holders, description, restated: key !== BE }));
}

/** "Filha de Gaspar, Violeta nasceu em Franca": a bare description before the clause is the subject's. */
export function openingDescriptions({ slots, opening }: Clause): Predication[] {
  const before = ({ sort, determiner, quantity, end }: Phrase): boolean =>
    (sort === 'noun' || sort === 'quality') && determiner === 'bare' && !quantity && end <= opening[0].start;
  const descriptions = opening.length > 0 ? fillersOf(slots, 'aside').filter(before) : [];
  return descriptions.map((description) => ({ holders: opening, description, restated: true }));
}

function bareClause(key: string, slots: readonly Slot[]): Pick<Clause, 'predicate' | 'slots'> {
  return { predicate: termOfKey(key), slots };
}

function year(note: Phrase, text: string): Slot {
  return slotOf(
    'time',
    [
      {
        ...BLANK_PHRASE,
        start: note.start,
        end: note.end,
        sort: 'time',
        text,
        extent: text,
        moment: readMoment([text], [text]),
      },
    ],
    'em',
  );
}

/** What is said in passing: an age, the years of a life, an acronym, a date or a place in brackets. */
export function impliedByNotes(phrase: Phrase): Pick<Clause, 'predicate' | 'slots'>[] {
  const subject = slotOf('subject', [phrase]);
  const spelled = phrase.aliases.flatMap((alias) => {
    const [short, long] = alias.text.length < phrase.text.length ? [alias, phrase] : [phrase, alias];
    return short.names.length === 1 &&
      /^(?:[oa] )?\p{Lu}\S*$/u.test(short.text) &&
      long.names.length > 1 &&
      short.names[0].key[0] === long.names[0].key[0]
      ? [bareClause('significar', [slotOf('subject', [short]), slotOf('object', [long])])]
      : [];
  });
  const noted = phrase.notes.flatMap((note) => {
    const years = note.extent.match(/\b(?:1\d|20)\d\d\b/g) ?? [];
    if (years.length === 2 && phrase.sort === 'name' && !isA(phrase.kinds[0]?.key ?? '', 'evento'))
      return [
        bareClause('nascer', [subject, year(note, years[0])]),
        bareClause('morrer', [subject, year(note, years[1])]),
      ];
    const { quantity } = note;
    if (
      quantity &&
      phrase.sort === 'name' &&
      quantity.value < 120 &&
      (note.kinds.length === 0 || note.kinds[0].key === 'ano')
    ) {
      const age = {
        ...quantity,
        unit: DURATION,
        value: note.kinds.length > 0 ? quantity.value : quantity.value * (unitOf('ano')?.factor ?? 1),
      };
      return [
        bareClause('ter', [
          subject,
          slotOf('object', [{ ...note, sort: 'noun', moment: undefined, kinds: [termOfKey('ano')], quantity: age }]),
        ]),
      ];
    }
    if (note.sort === 'time') return [bareClause(BE, [subject, slotOf('time', [note])])];
    if (quantity) return [bareClause('ter', [subject, slotOf('object', [note])])];
    return note.sort === 'name' && phrase.sort === 'name'
      ? [bareClause('ficar', [subject, { ...slotOf('em', [note], 'em'), weak: true }])]
      : [];
  });
  const measured = phrase.slots.flatMap(({ role, fillers }) =>
    /^(?:com|de|time)$/.test(role) && fillers[0].quantity && phrase.sort === 'name'
      ? [bareClause('ter', [subject, slotOf('object', fillers)])]
      : [],
  );
  const colours = phrase.traits.flatMap(({ key, spelling }) =>
    isA(key, 'cor') || isA(key, 'nacionalidade')
      ? [
          bareClause(
            BE,
            [
              subject,
              slotOf('object', [
                {
                  ...BLANK_PHRASE,
                  start: phrase.start,
                  end: phrase.end,
                  sort: 'quality',
                  kinds: [termOfKey(key)],
                  text: phrase.text.split(' ').find((word) => keyOf(word) === spelling) ?? key,
                },
              ]),
            ].map((slot) => ({ ...slot, weak: slot !== subject })),
          ),
        ]
      : [],
  );
  return [...spelled, ...noted, ...measured, ...colours];
}
