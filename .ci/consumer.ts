/** A stranger's program, which .ci/install compiles strictly against the installed package, and runs. */
import assert from 'node:assert/strict';
import { formatTree, type KnowledgeBase, open, parse, type Reply, type Tree } from 'quadrilha';
import { parseWith, readGrammar, readTagged } from 'quadrilha/lab';

const base: KnowledgeBase = await open(':memory:');
await base.learn('José de Alencar escreveu Iracema em 1865.', { source: 'livros' });
const reply: Reply = await base.conversation().ask('Quem escreveu Iracema?');
await base.close();
assert.equal(reply.answers[0].text, 'José de Alencar');
// @ts-expect-error This compiles only if the types are lost.
assert.equal(reply.missing, undefined);

const tree: Tree = parse('João amava Teresa.')[0].tree;
assert.match(formatTree(tree, 'brackets'), /\(V amava\)/);
assert.equal(parseWith(readGrammar('S -> S S | N'), readTagged('a/N b/N c/N')).count(), 2n);
