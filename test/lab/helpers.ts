import fc from 'fast-check';
import { readTagged, readTrees, type TaggedWord, type Tree } from '../../src/lab/index.ts';
import { QuadrilhaError } from '../../src/support/errors.ts';

export const SEEDED = { seed: 6, numRuns: 300 };

export function tree(source: string): Tree {
  return readTrees(source)[0];
}

/** A sentence whose words are their own tags in lower case. */
export function tags(source: string): TaggedWord[] {
  return readTagged(source.replace(/\S+/g, (tag) => `${tag.toLowerCase()}/${tag}`));
}

export function soup(pieces: readonly string[]): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));
}

/** Undefined for a refusal that names its place on one line. Anything else that is thrown fails the test. */
export function orRefusal<Value>(place: RegExp, read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof QuadrilhaError && place.test(error.message) && !error.message.includes('\n')) return undefined;
    throw error;
  }
}

const { node } = fc.letrec<{ node: string }>((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('(N casa)', '(V viu)', '(P de_)', '(PNT ,)', '(N-SBJ Ana)'),
    fc
      .tuple(
        fc.constantFrom('S', 'NP', 'NP-OBJ', "N'", 'VP', 'PP'),
        fc.array(tie('node'), { minLength: 1, maxLength: 3 }),
      )
      .map(([label, children]) => `(${label} ${children.join(' ')})`),
  ),
}));

export const anyTree: fc.Arbitrary<Tree> = fc
  .array(node, { minLength: 1, maxLength: 3 })
  .map((children) => tree(`(S ${children.join(' ')})`));

export const SMALL_TREEBANK = ['menina', 'professora', 'médica']
  .flatMap((subject) =>
    ['viu', 'comprou', 'vendeu'].flatMap((verb) => [
      `(S (S (NP (ART A) (N ${subject})) (VP (V ${verb}) (NP (ART o) (N carro)))) (PNT .))`,
      `(S (S (NP (ART A) (N ${subject})) (VP (V' (V ${verb}) (NP (N livros))) (PP (P em_) (NP (ART a) (N loja))))) (PNT .))`,
    ]),
  )
  .join('\n');
