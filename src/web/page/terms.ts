/** The page's Portuguese names for the library's labels. A label that has none is shown as it is. */
import type { ShownWord } from '../shapes.ts';

type Terms = Readonly<Record<string, string | undefined>>;

const TAGS: Terms = {
  ADJ: 'adjetivo',
  ADP: 'preposição',
  ADV: 'advérbio',
  AUX: 'verbo auxiliar',
  CCONJ: 'conjunção',
  DET: 'pronome',
  INTJ: 'interjeição',
  NOUN: 'substantivo',
  NUM: 'numeral',
  PART: 'partícula',
  PRON: 'pronome',
  PROPN: 'nome próprio',
  PUNCT: 'pontuação',
  SCONJ: 'conjunção',
  SYM: 'símbolo',
  VERB: 'verbo',
  X: 'outra',
};

/** In the order in which they are told. */
const FEATURES: Readonly<Record<string, Terms>> = {
  Definite: { Def: 'definido', Ind: 'indefinido' },
  PronType: { Prs: 'pessoal', Dem: 'demonstrativo', Int: 'interrogativo', Rel: 'relativo', Ind: 'indefinido' },
  VerbForm: { Inf: 'infinitivo', Ger: 'gerúndio', Part: 'particípio' },
  Tense: { Pres: 'presente', Past: 'pretérito perfeito', Imp: 'imperfeito', Pqp: 'mais-que-perfeito', Fut: 'futuro' },
  Mood: { Ind: 'indicativo', Sub: 'subjuntivo', Imp: 'imperativo', Cnd: 'futuro do pretérito' },
  Person: { 1: '1ª pessoa', 2: '2ª pessoa', 3: '3ª pessoa' },
  Gender: { Masc: 'masculino', Fem: 'feminino' },
  Number: { Sing: 'singular', Plur: 'plural' },
};

const ROLES: Terms = {
  verb: 'verbo',
  subject: 'sujeito',
  object: 'objeto',
  predicative: 'predicativo',
  modifier: 'modificador',
  time: 'tempo',
  place: 'lugar',
  manner: 'modo',
  cause: 'causa',
  purpose: 'finalidade',
  condition: 'condição',
  than: 'comparação',
};

export function className({ tag, features, relation }: ShownWord): string {
  if (features.PronType === 'Art') return 'artigo';
  return relation === 'cop' ? 'verbo de ligação' : (TAGS[tag] ?? tag);
}

export function featureNames({ features }: ShownWord): string[] {
  return Object.entries(FEATURES).flatMap(([feature, names]) => names[features[feature] ?? ''] ?? []);
}

/** Any other role is a preposition, which the phrase itself shows. */
export function roleName(role: string): string {
  return ROLES[role] ?? 'outro termo';
}

export function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('pt-BR')} ${count === 1 ? one : many}`;
}
