import {
  ASSERTED,
  ATTRIBUTED,
  BE,
  type Clause,
  DOUBTED,
  fillersOf,
  PERMITTED,
  type Phrase,
  REQUIRED,
  type Slot,
  slotOf,
} from '../meaning/clause.ts';
import { asExpression, predications } from '../meaning/implications.ts';
import { genderOfNoun, isA, membersOf, PERSON, PLACE } from '../meaning/kinds.ts';
import { pairsOf, wordList } from '../meaning/lexicon.ts';
import { unitOf } from '../meaning/numbers.ts';
import { VERBS, WORDS } from '../meaning/word-classes.ts';
import { type Describer, holdsGap, tensesFor } from './descriptions.ts';
import { type Asked, askedOf, fillersFor, questionOfNoun } from './gaps.ts';
import { framesOf, synonymsOf } from './paraphrases.ts';
import { COST, type Description, type Frame, type Gap, type Pattern, type PatternSlot, type Query } from './query.ts';
import type { Question } from './question.ts';

/** One way to look for a question's answer. */
export interface Reading {
  readonly query: Query;
  /** Added to the cost of its matches. */
  readonly cost: number;
  readonly asked: Asked | undefined;
  /** What is given as the answer: the phrase, all of it with its relative clauses, or what the subject does. */
  readonly shows: 'phrase' | 'extent' | 'deed';
}

const isLight = wordList('paraphrases', 'light verbs');
const QUESTION_OF_WANT: Readonly<Record<string, string>> = {
  time: 'quando',
  place: 'onde',
  amount: 'quanto',
  person: 'quem',
  cause: 'porque',
};

function standingsFor({ clause, asked }: Question): Pattern['standings'] {
  const { standing, tense } = clause;
  const factual = asked && tense !== 'past' ? { [ASSERTED]: 2 } : {};
  if (standing === PERMITTED)
    return { [PERMITTED]: 0, [REQUIRED]: 1, ...(asked ? { [DOUBTED]: 1 } : { [ASSERTED]: 3 }), ...factual };
  if (standing === REQUIRED) return { [REQUIRED]: 0, ...(asked ? { [PERMITTED]: 2 } : { precisar: 0 }), ...factual };
  if (standing === DOUBTED) return { [DOUBTED]: 0, [PERMITTED]: 1, [ASSERTED]: 1 };
  if (standing !== ASSERTED && standing !== 'ou')
    return Object.fromEntries([
      ...synonymsOf(standing).map((key) => [key, COST.paraphrase]),
      [standing, 0],
      ...(standing === 'dizer'
        ? [
            [ATTRIBUTED, 1],
            [ASSERTED, 2],
          ]
        : []),
    ]);
  // A rule says how things are done; a named source may be quoted for a figure, but not for who did what.
  const ruled = asked && tense !== 'past' && tense !== 'future' ? { [REQUIRED]: 2, [PERMITTED]: 3 } : {};
  return { [ASSERTED]: 0, ...ruled, ...(asked && asked.want !== 'person' ? { [ATTRIBUTED]: 1 } : {}) };
}

/** The ways to look for the answer to one question, the most literal first. */
export class Readings {
  constructor(
    readonly question: Question,
    readonly describer: Describer,
  ) {}

  all(): Reading[] {
    const { clause, asked } = this.question;
    const copular =
      clause.predicate.key === BE || (VERBS.linking(clause.predicate.key) && predications(clause).length > 0);
    const expression = asExpression(clause);
    const readings = [
      ...(copular ? this.#copular() : []),
      ...(VERBS.naming(clause.predicate.key) && asked
        ? this.#named(fillersOf(clause.slots, 'subject')[0] ?? fillersOf(clause.slots, 'object')[0])
        : []),
      ...(expression ? [this.verbal(expression, 0)] : []),
      ...this.#deeds(),
      ...this.#happenings(),
      ...(copular &&
      (asked
        ? /^(?:subject|object)$/.test(asked.role)
        : predications(clause).some(({ description }) => description.slots.length > 0)) &&
      clause.slots.filter(({ role }) => /^(?:subject|object)$/.test(role)).length > 1
        ? []
        : [this.verbal(clause, copular ? 1 : 0)]),
      ...this.#inverted(),
      ...this.#fields(),
    ];
    return readings.sort((a, b) => a.cost - b.cost);
  }

  verbal(clause: Clause, cost: number, asked: Asked | undefined = this.question.asked): Reading {
    // Of a lasting state, "hoje" means nowadays.
    const lasting =
      clause.tense === 'present' &&
      VERBS.state(clause.predicate.key) &&
      clause.predicate.key !== BE &&
      fillersOf(clause.slots, 'subject').some(({ text }) => text !== '');
    const slots = [
      ...(asked ? [{ role: asked.role, description: undefined }] : []),
      ...this.describer.slots(
        clause.slots.filter(({ fillers }) => !(lasting && WORDS.now(fillers[0].kinds[0]?.key ?? ''))),
      ),
    ];
    return this.#reading(
      this.describer.verbFrames(
        clause,
        slots.map(({ role }) => role),
      ),
      slots,
      asked,
      cost,
    );
  }

  #reading(
    seeds: readonly Frame[],
    slots: readonly PatternSlot[],
    asked: Asked | undefined,
    cost: number,
    among?: readonly Description[],
  ): Reading {
    const { clause, outer } = this.question;
    const key = seeds[0]?.predicate ?? '';
    const nominal = key !== clause.predicate.key;
    const tenses = tensesFor(
      clause.tense,
      nominal && isA(key, PERSON) && key !== 'autor' && key !== 'autora' && !/dor/.test(key) && asked === undefined
        ? BE
        : nominal
          ? key
          : clause.predicate.key,
      !asked,
    );
    const conditional =
      clause.conditional ||
      clause.slots.some(({ fillers }) => fillers[0].sort === 'clause' || fillers[0].clauses.length > 0) ||
      (asked !== undefined && clause.standing !== ASSERTED);
    // A comparison that could not be worked out is answered only by a text that makes it too.
    const degrees =
      clause.comparison && (clause.predicate.key !== BE || fillersOf(clause.slots, 'object')[0]?.sort === 'quality')
        ? [{ keys: ['mais', 'menos', 'melhor', 'pior', 'maior', 'menor', 'bom', 'grande'], near: [], optional: false }]
        : [];
    const pattern: Pattern = {
      frames: framesOf(seeds).filter(({ predicate, roles }) => predicate !== '*' || !asked || roles[0] !== 'subject'),
      slots,
      words: [...outer.flatMap(({ fillers }) => fillers.flatMap((filler) => this.describer.words(filler))), ...degrees],
      tenses: key === BE && asked && clause.tense === 'present' ? { ...tenses, past: 3 } : tenses,
      standings: standingsFor(this.question),
      conditional,
      negated: asked ? clause.negated : undefined,
      gender: genderOfNoun(key),
    };
    return { query: { pattern, gap: asked && this.#gap(asked, among) }, cost, asked, shows: 'phrase' };
  }

  #gap(asked: Asked, among?: readonly Description[]): Gap {
    const { options } = this.question;
    const described =
      asked.noun && !(asked.want === 'count' && unitOf(asked.noun))
        ? [this.describer.describe({ ...asked.phrase, moment: undefined, sort: 'noun', clauses: [] })]
        : [];
    const choices = options.map((option) => this.describer.describe(option));
    const unsaid = { category: [PERSON, PLACE].find((kind) => isA(asked.noun ?? '', kind)) ?? '' };
    return {
      slot: 0,
      fillers: fillersFor(asked),
      among: choices.length > 0 ? choices : (among ?? described),
      unsaid: choices.length > 0 ? undefined : unsaid,
    };
  }

  /** A noun or adjective as the predicate: diretor(?, de o colégio). */
  #nominal(description: Phrase, holders: readonly Phrase[], asked: Asked | undefined, cost: number): Reading[] {
    const [term] = description.kinds;
    if (!term) return [];
    const circumstances = this.question.clause.slots.filter(
      (slot) => !/^(?:subject|object|predicative)$/.test(slot.role) && !description.slots.includes(slot),
    );
    const qualified = (each: Description): Description => ({
      ...each,
      traits: [
        ...each.traits,
        ...this.describer.describe({ ...description, slots: [], clauses: [], aliases: [] }).traits,
      ],
    });
    const subjects = this.describer
      .slots([slotOf('subject', holders)])
      .map((slot) => ({ ...slot, description: slot.description && qualified(slot.description) }));
    const slots = [
      ...(asked ? [{ role: asked.role, description: undefined }] : []),
      ...subjects,
      ...this.describer.slots([...description.slots, ...circumstances]),
    ];
    const blank: Description = { sort: 'noun', head: undefined, names: [], traits: [], links: [], words: [] };
    const relatives = this.describer.describe({ ...description, slots: [], aliases: [] }).links;
    const own = asked?.noun ? this.describer.describe({ ...asked.phrase, clauses: [] }) : blank;
    const among = asked?.role === 'subject' ? [{ ...qualified(own), links: [...own.links, ...relatives] }] : undefined;
    const reading = this.#reading(
      this.describer.nounFrames(
        term,
        slots.map(({ role }) => role),
        description.plural,
      ),
      slots,
      asked,
      cost,
      among,
    );
    const words = holders.length === 0 && asked?.role !== 'subject' ? qualified(blank).traits : [];
    return [
      {
        ...reading,
        query: {
          ...reading.query,
          pattern: { ...reading.query.pattern, words: [...reading.query.pattern.words, ...words] },
        },
      },
    ];
  }

  #plain(key: string, slots: readonly Slot[], asked: Asked, cost: number, among?: readonly Description[]): Reading {
    const patternSlots = [{ role: asked.role, description: undefined }, ...this.describer.slots(slots)];
    return this.#reading(
      [{ predicate: key, roles: patternSlots.map(({ role }) => role), cost: 0 }],
      patternSlots,
      asked,
      cost,
      among,
    );
  }

  #copular(): Reading[] {
    const { clause, asked } = this.question;
    const cores = [
      ...fillersOf(clause.slots, 'subject'),
      ...fillersOf(clause.slots, 'object'),
      ...fillersOf(clause.slots, 'predicative'),
    ].filter(({ text }) => text !== '');
    const [other] = cores.filter((phrase) => phrase !== asked?.phrase);
    if (!asked || !cores.includes(asked.phrase)) {
      const stated = predications(clause).flatMap(({ description, holders }) =>
        this.#nominal(description, holders, asked, 0),
      );
      return stated;
    }
    if (!other) return [];
    if (asked.want === 'time' || asked.want === 'place')
      return [
        this.#plain(BE, [slotOf('subject', [other])], { ...asked, role: asked.want === 'time' ? 'time' : 'em' }, 0),
      ];
    if (asked.want === 'count' || asked.want === 'amount') return this.#howMany(other, asked);
    const named =
      other.sort === 'name' || other.sort === 'speaker' || other.aliases.some(({ sort }) => sort === 'name');
    const defines = named || (other.sort === 'noun' && /^o qu/i.test(asked.phrase.text));
    const definition = [BE, 'significar'].map(
      (key, index): Reading => ({
        ...this.#plain(
          key,
          [slotOf('subject', [other])],
          { ...asked, want: 'thing', role: 'object' },
          defines ? index : 4,
        ),
        shows: 'extent',
      }),
    );
    if (named)
      return [
        ...definition,
        ...(other.kinds.length > 0
          ? [this.#plain(BE, [slotOf('object', [other])], { ...asked, role: 'subject' }, 1)]
          : []),
      ];
    if (other.kinds[0]?.key === 'nome' && other.slots.length > 0) return this.#named(other.slots[0].fillers[0]);
    return [
      ...this.#nominal(other, [], { ...asked, role: 'subject' }, defines ? 1 : 0),
      ...(other.sort === 'noun'
        ? [
            ...definition.slice(0, defines ? 2 : asked.want === 'person' ? 0 : 1),
            ...((isA(other.kinds[0]?.key ?? '', PERSON) &&
              other.kinds[0].key !== 'profissao' &&
              other.kinds[0].key !== 'cargo') ||
            asked.want === 'person'
              ? []
              : this.#attribute(other, asked)),
          ]
        : []),
    ];
  }

  /** "Quando foi o casamento de Ana?": the subject names an event, which the text may tell with a verb. */
  #happenings(): Reading[] {
    const { clause, asked } = this.question;
    const [noun] = fillersOf(clause.slots, 'subject');
    if (
      !asked ||
      !VERBS.happening(clause.predicate.key) ||
      noun?.sort !== 'noun' ||
      noun.asks ||
      fillersOf(clause.slots, 'object').length > 0
    )
      return [];
    const doing =
      asked.want === 'time' && !isA(noun.kinds[0]?.key ?? PERSON, PERSON)
        ? [this.#plain('?', [slotOf('subject', [noun])], asked, COST.nearby)]
        : [];
    return [...this.#nominal(noun, [], asked, 2), ...doing];
  }

  /** "Como se chama o gato de Ana?" asks who is the gato. */
  #named(bearer: Phrase | undefined): Reading[] {
    const { asked } = this.question;
    if (!bearer || !asked || bearer.asks) return [];
    return this.#nominal(bearer, [], { ...asked, want: 'thing', role: 'subject', noun: undefined }, 0);
  }

  #howMany(counted: Phrase, asked: Asked): Reading[] {
    const each = {
      ...asked,
      want: asked.want === 'amount' && counted.plural ? 'count' : asked.want,
      role: 'subject',
    } as const;
    return [
      ...this.#nominal(counted, [], each, 0),
      this.#plain('custar', [slotOf('subject', [counted])], { ...asked, role: 'object' }, 1),
    ];
  }

  /** "Qual é a profissão de Ana?", "Qual é a área da vila?": something that the owner is or has. */
  #attribute(attribute: Phrase, asked: Asked): Reading[] {
    const [term] = attribute.kinds;
    const owner = attribute.slots.find(({ role }) => role === 'de');
    if (!term || !owner) return [];
    const subject = [slotOf('subject', owner.fillers), ...attribute.slots.filter((slot) => slot !== owner)];
    const kind = this.describer.describe({ ...attribute, slots: [], clauses: [] });
    const wider = synonymsOf(term.key).flatMap((key) => membersOf(key));
    const among = [
      kind.head ? { ...kind, head: { ...kind.head, near: [...kind.head.near, ...wider] }, sort: 'quality' } : kind,
    ];
    const word = questionOfNoun(term.key);
    const adverbial =
      word &&
      askedOf(
        { ...asked.phrase, asks: 'que', kinds: [term] },
        {
          role: word === 'quando' ? 'time' : word === 'onde' ? 'em' : word === 'porque' ? 'cause' : 'object',
          preposition: '',
        },
      );
    const firm = (reading: Reading): Reading => ({
      ...reading,
      query: { ...reading.query, gap: reading.query.gap && { ...reading.query.gap, unsaid: undefined } },
    });
    const object = { ...asked, role: 'object' };
    return [
      firm(this.#plain(BE, subject, object, 2, among)),
      ...this.#nominal({ ...attribute, slots: [] }, [], { ...asked, want: 'amount', role: 'de' }, 1).map((reading) =>
        this.#withWords(reading, subject),
      ),
      firm(this.#plain('ter', subject, object, 4, among)),
      ...(adverbial && adverbial.want !== 'person' && adverbial.want !== 'thing'
        ? [
            this.#plain(word === 'quanto' ? 'custar' : BE, subject, adverbial, 2),
            ...owner.fillers
              .slice(0, 1)
              .flatMap((event) => (event.sort === 'noun' ? this.#nominal(event, [], adverbial, 3) : [])),
          ]
        : []),
    ];
  }

  #withWords(reading: Reading, slots: readonly Slot[]): Reading {
    const words = slots
      .flatMap(({ fillers }) => fillers.flatMap((filler) => this.describer.words(filler)))
      .map((word) => ({ ...word, optional: false }));
    return { ...reading, query: { ...reading.query, pattern: { ...reading.query.pattern, words } } };
  }

  /** "O que Ana fez?", "O que acontece com quem falta?": any verb will do, and is the answer. */
  #deeds(): Reading[] {
    const { clause, asked } = this.question;
    const key = clause.predicate.key;
    if (asked?.want !== 'thing' || asked.noun || (key !== 'fazer' && key !== 'acontecer' && key !== 'ocorrer'))
      return [];
    const given = clause.slots
      .filter(({ fillers, weak }) => !weak && !holdsGap(fillers[0]))
      .map((slot) => (key !== 'fazer' && /^(?:com|a)$/.test(slot.role) ? { ...slot, role: 'subject' } : slot));
    const slots = this.describer.slots(given);
    if (slots.length === 0) return [];
    const { query } = this.#reading([], slots, undefined, 0);
    const standings = {
      ...query.pattern.standings,
      ...(clause.tense === 'past' ? {} : { [REQUIRED]: 1, [PERMITTED]: 1 }),
    };
    const pattern = {
      ...query.pattern,
      standings,
      tenses: tensesFor(clause.tense, key, false),
      frames: [{ predicate: '?', roles: slots.map(({ role }) => role), cost: 0 }],
    };
    return [{ query: { pattern, gap: undefined }, cost: key === 'fazer' ? 3 : 0, asked, shows: 'deed' }];
  }

  /** In "O que diz a lei?" the phrase after the verb may be its subject; after "quem" it never is. */
  #inverted(): Reading[] {
    const { clause, asked } = this.question;
    const cores = clause.slots.filter(({ role, weak }) => !weak && (role === 'subject' || role === 'object'));
    const other = cores.find(({ fillers }) => !fillers[0].asks);
    // "Onde divulgaram as senhas?"
    if (
      cores.length === 1 &&
      other?.role === 'subject' &&
      other.fillers[0].plural &&
      other.fillers[0].start > clause.verbAt &&
      clause.predicate.key !== BE
    ) {
      return [
        this.verbal(
          { ...clause, slots: clause.slots.map((slot) => (slot === other ? { ...slot, role: 'object' } : slot)) },
          3,
        ),
      ];
    }
    if (
      !asked ||
      asked.want === 'person' ||
      cores.length !== 2 ||
      !other ||
      !cores.some(({ role }) => role === asked.role) ||
      clause.predicate.key === BE
    )
      return [];
    const [{ start, determiner, sort }] = other.fillers;
    if (start < clause.verbAt || (other.role === 'object' && determiner === 'bare' && sort !== 'name')) return [];
    const slots = clause.slots.map((slot) => (slot === other ? { ...slot, role: asked.role } : slot));
    return [this.verbal({ ...clause, slots }, 3, { ...asked, role: other.role })];
  }

  /** A field or a table's row that holds all the question's words, and a value of the kind that it asks for. */
  #fields(): Reading[] {
    const { clause, asked } = this.question;
    if (!asked || clause.negated || asked.want === 'manner' || asked.want === 'purpose') return [];
    const phrases = clause.slots.filter(({ weak }) => !weak).flatMap(({ fillers }) => fillers);
    const verb = isLight(clause.predicate.key) ? [] : [this.describer.word(clause.predicate)];
    const words = [
      ...verb,
      ...this.question.outer.flatMap(({ fillers }) => fillers.flatMap((filler) => this.describer.words(filler))),
      ...phrases.flatMap((phrase) => this.describer.words(phrase)),
      ...(asked.noun ? [this.describer.keyed(asked.noun)] : []),
    ];
    if (words.length === 0) return [];
    const names = pairsOf('paraphrases', 'fields').flatMap(([word, key]) =>
      word === QUESTION_OF_WANT[asked.want] ? key : [],
    );
    const typed = fillersFor({ ...asked, role: 'subject', preposition: '' }).filter(
      ({ units, sorts, roles }) => units || sorts?.join() === 'time' || (asked.want === 'person' && roles === 'own'),
    );
    const fillers =
      asked.want === 'person'
        ? [{ sorts: ['name'], categories: ['', PERSON], cost: 1 }]
        : asked.want === 'thing'
          ? [{ sorts: ['name', 'noun', 'clause'], cost: 2 }]
          : typed.map((filler) => ({ ...filler, roles: undefined, cost: filler.cost + 1 }));
    const base = this.#reading([], [{ role: 'subject', description: undefined }], asked, 2);
    const pattern = {
      ...base.query.pattern,
      standings: { [ASSERTED]: 0 },
      words: words.map((word) => ({ ...word, needed: true })),
    };
    const gap = { slot: 0, among: [], unsaid: undefined };
    const byName = {
      pattern: { ...pattern, frames: names.map((predicate) => ({ predicate, roles: ['subject'], cost: 0 })) },
      gap: {
        ...gap,
        fillers:
          asked.want === 'time'
            ? fillers
            : [{ roles: 'own', sorts: asked.want === 'place' ? ['name', 'noun'] : undefined, cost: 0 } as const],
      },
    };
    // "Onde é a largada?" and the field "Largada: Praça do Relógio".
    const [subject] = verb.length === 0 && asked.want === 'place' ? fillersOf(clause.slots, 'subject') : [];
    names.push(...(subject?.kinds.slice(0, 1).map(({ key }) => key) ?? []));
    if (subject)
      byName.pattern.frames.push(
        ...subject.kinds.slice(0, 1).map(({ key }) => ({ predicate: key, roles: ['subject'], cost: 2 })),
      );
    return [
      ...(names.length > 0 ? [{ ...base, query: byName, cost: 1 }] : []),
      ...(fillers.length > 0 ? [{ ...base, query: { pattern, gap: { ...gap, fillers } } }] : []),
    ];
  }
}
