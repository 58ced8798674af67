import { QuadrilhaError } from '../../support/errors.ts';
import { leaf } from '../../syntax/tree.ts';
import { checkSentenceLength, LAB_LIMITS } from '../limits.ts';
import type { TaggedWord } from '../tagging/tagged.ts';
import { NO_STEP, type Node, stepNode } from './forest.ts';
import { type Grammar, type Rule, wordKey } from './grammar.ts';
import { type Prefix, RuleSet } from './rule-set.ts';

/** A place between two words, with the rules in force there. Without actions, each place has one point. */
interface Point {
  readonly id: number;
  readonly position: number;
  readonly rules: RuleSet;
  readonly goals: Map<string, Goal>;
}

/** A symbol or word that is looked for from one point on. */
interface Goal {
  readonly start: Point;
  /** Its phrases by the id of the point where they end; and those of them that have been told to `waiting`. */
  readonly byEnd: (Entry | undefined)[];
  readonly found: Entry[];
  readonly waiting: { readonly item: Node; readonly onward: Track }[];
}

/** The items that have read one prefix of the goal's rules, by the id of the point where they end. */
interface Track {
  readonly goal: Goal;
  readonly prefix: Prefix;
  readonly byEnd: (Entry | undefined)[];
  next: (readonly [key: string, onward: Track])[] | undefined;
}

/** An item, which has a track, or a whole phrase. */
interface Entry extends Node {
  readonly goal: Goal;
  readonly track: Track | undefined;
  readonly end: Point;
}

/**
 * Earley's chart, over points instead of positions, so that analyses whose actions differ stay apart and all others
 * are packed. Each item meets each phrase that it waits for exactly once, whichever came first: so empty and
 * left-recursive rules need no care, and counts are exact.
 */
export class Chart {
  readonly #words: readonly TaggedWord[];
  readonly #keys: readonly string[];
  readonly #original: RuleSet;
  readonly #points = new Map<string, Map<number, Point>>();
  readonly #agenda: Entry[] = [];
  readonly #counts = { points: 0, nodes: 0, links: 0 };

  constructor(grammar: Grammar, words: readonly TaggedWord[]) {
    checkSentenceLength(words);
    this.#words = words;
    this.#keys = words.map(({ form }) => wordKey(form));
    this.#original = RuleSet.of(grammar);
  }

  /** The forests of a symbol from a position on, under the grammar's own rules, by the position where they end. */
  phrases(symbol: string, position: number): Map<number, Node> {
    const goal = this.#goal(symbol, this.#point(position, this.#original));
    for (let entry = this.#agenda.pop(); entry; entry = this.#agenda.pop()) {
      if (entry.track) this.#extend(entry, entry.track);
      else {
        entry.goal.found.push(entry);
        for (const { item, onward } of entry.goal.waiting) this.#link(onward.goal, onward, entry.end, item, entry);
      }
    }
    const forests = new Map<number, Node>();
    for (const phrase of goal.found) {
      const forest = forests.get(phrase.end.position) ?? { id: this.#counts.nodes++, ways: [], step: undefined };
      forest.ways.push(NO_STEP, phrase);
      forests.set(phrase.end.position, forest);
    }
    return forests;
  }

  #point(position: number, rules: RuleSet): Point {
    const points = this.#points.get(rules.key) ?? new Map<number, Point>();
    const point = points.get(position) ?? { id: this.#counts.points++, position, rules, goals: new Map() };
    if (this.#points.set(rules.key, points.set(position, point)).size > LAB_LIMITS.adaptations) {
      throw new QuadrilhaError(`the actions lead to over ${LAB_LIMITS.adaptations} grammars in one sentence`);
    }
    return point;
  }

  #goal(key: string, start: Point): Goal {
    const known = start.goals.get(key);
    if (known) return known;
    const { position, rules } = start;
    const goal: Goal = { start, byEnd: [], found: [], waiting: [] };
    start.goals.set(key, goal);
    const prefix = rules.prefixes(key);
    const word = this.#words.at(position);
    // An entry that the grammar spells out takes the place of the tagger's, or the word would count twice.
    const tagged = word?.tag === key && !prefix.next.get(this.#keys[position])?.rule;
    if (word && (tagged || this.#keys[position] === key)) {
      const shift = stepNode(leaf(word.tag, word.form, { start: position, end: position + 1 }));
      this.#link(goal, undefined, this.#point(position + 1, rules), NO_STEP, shift);
    }
    if (prefix.rule || prefix.next.size > 0) {
      this.#link(goal, { goal, prefix, byEnd: [], next: undefined }, start, NO_STEP, NO_STEP);
    }
    return goal;
  }

  #extend(item: Entry, track: Track): void {
    const { goal, prefix } = track;
    if (prefix.rule) this.#link(goal, undefined, this.#after(prefix.rule, item), item, stepNode(prefix.rule));
    track.next ??= Array.from(prefix.next, ([key, next]) => [key, { goal, prefix: next, byEnd: [], next: undefined }]);
    for (const [key, onward] of track.next) {
      const wanted = this.#goal(key, item.end);
      wanted.waiting.push({ item, onward });
      this.#spend();
      for (const phrase of wanted.found) this.#link(goal, onward, phrase.end, item, phrase);
    }
  }

  #after(rule: Rule, { goal, end }: Entry): Point {
    if (rule.actions.length === 0) return end;
    const words = this.#words.slice(goal.start.position, end.position).map(({ form }) => form);
    return this.#point(end.position, end.rules.after(rule, words));
  }

  #link(goal: Goal, track: Track | undefined, end: Point, first: Node, second: Node): void {
    const { byEnd } = track ?? goal;
    const known = byEnd[end.id];
    if (known) known.ways.push(first, second);
    else {
      const entry = { id: this.#counts.nodes++, ways: [first, second], step: undefined, goal, track, end };
      byEnd[end.id] = entry;
      this.#agenda.push(entry);
    }
    this.#spend();
  }

  #spend(): void {
    if (++this.#counts.links > LAB_LIMITS.chartLinks) {
      throw new QuadrilhaError(`the chart passes its limit of ${LAB_LIMITS.chartLinks} links; shorten the sentence`);
    }
  }
}
