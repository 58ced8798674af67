import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAsking } from '../dialogue/asking.ts';
import { contentKeys } from '../dialogue/content.ts';
import { wantedWords } from '../dialogue/fallback.ts';
import { stripped } from '../dialogue/message.ts';
import { Outline } from '../meaning/outline.ts';
import { Describer } from '../questions/descriptions.ts';
import { beliefs, type Span, spansOf } from '../questions/spans.ts';
import { shippedParser } from '../syntax/parser.ts';
import { splitSentences } from '../words/sentences.ts';
import { Random } from './random.ts';
import { Tally } from './tally.ts';

interface Squad {
  readonly data: readonly {
    readonly paragraphs: readonly {
      readonly context: string;
      readonly qas: readonly {
        readonly question: string;
        readonly answers: readonly { readonly text: string; readonly answer_start: number }[];
      }[];
    }[];
  }[];
}

/** The phrases of the sentence that answers a question, each with its overlap with people's answers. */
export interface RankingExample {
  readonly article: number;
  readonly spans: readonly Span[];
  readonly overlaps: readonly number[];
}

const ROUNDS = 30;
const RATE = 0.15;
const DECAY = 0.004;
const LEAST_QUESTIONS = 4;
/** How strongly a closer overlap is preferred. */
const SHARPNESS = 8;

function overlapOf(given: string, wanted: string): number {
  const [first, second] = [contentKeys(given), contentKeys(wanted)];
  return (2 * second.filter((key) => first.includes(key)).length) / (first.length + second.length || 1);
}

export function rankingExamples(folder: string): RankingExample[] {
  const { data } = JSON.parse(readFileSync(join(folder, 'questions/faquad-part.json'), 'utf8')) as Squad;
  const describer = new Describer({ authorId: '', authorName: '', today: 0 }, new Map());
  return data.flatMap(({ paragraphs }, article) =>
    paragraphs.flatMap(({ context, qas }) => {
      const analyses = shippedParser().parse(splitSentences(context));
      return qas.flatMap(({ question: text, answers }) => {
        const { question, outline } = readAsking(stripped(text).words);
        const analysis = analyses.find(({ end }) => end > answers[0].answer_start + 1);
        if (!question?.asked || !analysis) return [];
        const spans = spansOf(new Outline(analysis, false), question, wantedWords(outline, question, describer));
        const overlaps = spans.map((span) => Math.max(...answers.map((answer) => overlapOf(span.text, answer.text))));
        return overlaps.some((overlap) => overlap > 0.5) ? [{ article, spans, overlaps }] : [];
      });
    }),
  );
}

/** A log-linear model, fitted by stochastic gradient descent towards the phrases that overlap most. */
export function fitRanker(examples: readonly RankingExample[]): Map<string, number> {
  const seen = new Tally();
  for (const { spans } of examples)
    for (const feature of new Set(spans.flatMap(({ features }) => features))) seen.add(feature);
  const weights = new Map(seen.common(LEAST_QUESTIONS).map((feature) => [feature, 0]));
  const random = new Random(3);
  for (let round = 0; round < ROUNDS; round++) {
    const rate = RATE * (1 - round / ROUNDS);
    for (const { spans, overlaps } of random.shuffle([...examples])) {
      const shares = beliefs(spans, weights);
      const merits = overlaps.map((overlap) => Math.exp(SHARPNESS * overlap));
      const total = merits.reduce((sum, merit) => sum + merit, 0);
      for (const [feature, weight] of weights) weights.set(feature, weight * (1 - rate * DECAY));
      spans.forEach(({ features }, index) => {
        for (const feature of features.filter((each) => weights.has(each))) {
          weights.set(feature, (weights.get(feature) ?? 0) + rate * (merits[index] / total - shares[index]));
        }
      });
    }
  }
  return weights;
}

export function writeRanker(weights: ReadonlyMap<string, number>): string {
  const lines = [...weights].filter(([, weight]) => Math.abs(weight) >= 0.02).sort(([a], [b]) => (a < b ? -1 : 1));
  const header =
    '# Written by `npm run train`: how much each feature of src/questions/spans.ts speaks for a phrase. See MODEL.md.\n[weights]';
  return `${[header, ...lines.map(([feature, weight]) => `${weight.toFixed(2)} ${feature}`)].join('\n')}\n`;
}
