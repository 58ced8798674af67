/** The core of Tregex's notation: `NP < PP`, `@DP !<< /^\*T/`, `VP [< NP | < PP] $- (ADV < não)`. */
import { QuadrilhaError } from '../../support/errors.ts';
import type { Tree } from '../../syntax/tree.ts';
import { LAB_LIMITS } from '../limits.ts';
import { type Place, placesOf, relationNamed } from './relations.ts';

type Test = (place: Place) => boolean;
/** Given all the nodes of a tree. Each part of a pattern is then tried once a node, however deep it is nested. */
type Matcher = (places: readonly Place[]) => Test;

const REGEX = String.raw`/(?:\\.|[^/\\])+/`;
const NAME = String.raw`[^\s()[\]<>$.,!&|@/=:?][^\s()[\]<>!&|/=]*`;
const DESCRIPTION = new RegExp(`(?:${REGEX}|${NAME})(?=\\|[^\\s<>$.,!([]|(?<last>))`, 'uy');
const RELATION = /[<>]-?\d+|[<>$.,][<>$.,:+#-]*/y;

function every(matchers: readonly Matcher[]): Matcher {
  return (places) => {
    const tests = matchers.map((matcher) => matcher(places));
    return (place) => tests.every((test) => test(place));
  };
}

function not(matcher: Matcher): Matcher {
  return (places) => {
    const test = matcher(places);
    return (place) => !test(place);
  };
}

class Reader {
  #at = 0;

  constructor(readonly source: string) {}

  whole(): Matcher {
    const matcher = this.#node();
    if (this.#peek() !== '') throw this.#fault('expected a relation, such as < or $+');
    return matcher;
  }

  #fault(cause: string): QuadrilhaError {
    return new QuadrilhaError(`pattern, column ${this.#at + 1}: ${cause}`);
  }

  #peek(): string {
    while (/\s/.test(this.source.charAt(this.#at))) this.#at++;
    return this.source.charAt(this.#at);
  }

  #takes(mark: string): boolean {
    const found = this.#peek() === mark;
    if (found) this.#at++;
    return found;
  }

  #read(pattern: RegExp): RegExpExecArray | null {
    this.#peek();
    pattern.lastIndex = this.#at;
    return pattern.exec(this.source);
  }

  #closed(matcher: Matcher, mark: string): Matcher {
    if (!this.#takes(mark)) throw this.#fault(`expected "${mark}"`);
    return matcher;
  }

  /** All the relations that follow a node are about that node: `S < NP < VP` has two daughters. */
  #node(): Matcher {
    const node = this.#operand();
    return this.#relationFollows() ? every([node, this.#alternatives()]) : node;
  }

  #relationFollows(): boolean {
    return /[<>$.,![]/.test(this.#peek());
  }

  #operand(): Matcher {
    if (this.#takes('(')) return this.#closed(this.#node(), ')');
    const [negated, basic] = [this.#takes('!'), this.#takes('@')];
    const tests: ((text: string) => boolean)[] = [];
    for (let more = true; more; ) {
      const found = this.#read(DESCRIPTION);
      if (!found) throw this.#fault('expected a label, a word, /a regular expression/ or __');
      tests.push(this.#textTest(found[0]));
      more = found.groups?.last === undefined;
      this.#at += found[0].length + (more ? 1 : 0);
    }
    return () => (place) => tests.some((test) => test(basic ? place.category : place.label)) !== negated;
  }

  #textTest(description: string): (text: string) => boolean {
    if (!description.startsWith('/')) return (text) => description === '__' || text === description;
    try {
      const expression = new RegExp(description.slice(1, -1));
      return (text) => expression.test(text);
    } catch {
      throw this.#fault(`${description} is not a regular expression`);
    }
  }

  #alternatives(): Matcher {
    const failures: Matcher[] = [];
    do {
      const relations = [this.#relation()];
      while (this.#takes('&') || this.#relationFollows()) relations.push(this.#relation());
      failures.push(not(every(relations)));
    } while (this.#takes('|'));
    return not(every(failures));
  }

  #relation(): Matcher {
    if (this.#takes('!')) return not(this.#relation());
    if (this.#takes('[')) return this.#closed(this.#alternatives(), ']');
    const [symbol = ''] = this.#read(RELATION) ?? [];
    const relation = relationNamed(symbol);
    if (!relation) throw this.#fault(symbol ? `there is no relation ${symbol}` : 'expected a relation');
    this.#at += symbol.length;
    const operand = this.#operand();
    return (places) => {
      const others = places.filter(operand(places));
      return (place) => others.some((other) => relation(place, other));
    };
  }
}

/** The function returned gives the nodes of a tree that match the pattern's first node. A word gives its leaf. */
export function compilePattern(pattern: string): (tree: Tree) => Tree[] {
  if (pattern.length > LAB_LIMITS.patternLength) {
    throw new QuadrilhaError(`a pattern may have up to ${LAB_LIMITS.patternLength} characters`);
  }
  const matcher = new Reader(pattern.normalize()).whole();
  return (tree) => {
    const places = placesOf(tree);
    if (places.length > LAB_LIMITS.searchedNodes) {
      throw new QuadrilhaError(`a tree of over ${LAB_LIMITS.searchedNodes} nodes is too large to search`);
    }
    return [...new Set(places.filter(matcher(places)).map((place) => place.tree))];
  };
}
