import { composed } from '../../support/fold.ts';
import { type FormFeatures, formFeatures, HOME_TREEBANK, settingFeatures, styleOf } from '../../words/form-features.ts';

export interface WordFeatures extends FormFeatures {
  /** Never hidden in training. */
  readonly setting: readonly string[];
}

/** Treebanks mark where they split a token: `em_ o`, `viu -se`, `vendê# -lo`. */
const JOINS_NEXT = /(?<=\p{L})[_#]$/u;
const JOINS_PREVIOUS = /^-(?=\p{Ll})/u;
const BRACKETS = new Map(Object.entries({ '-LRB-': '(', '-RRB-': ')' }));

/** Describes a treebank's words as the shipped model would know them, so that what it has learned carries over. */
export function wordFeatures(written: readonly string[]): WordFeatures[] {
  const forms = written.map((form) => BRACKETS.get(form) ?? composed(form));
  const style = styleOf(forms.map((text) => ({ text, start: 0, end: 0 })));
  const joined = (at: number): boolean => JOINS_NEXT.test(forms[at - 1] ?? '') || JOINS_PREVIOUS.test(forms[at] ?? '');
  return forms.map((form, at) => {
    const bare = form.replace(JOINS_NEXT, '').replace(JOINS_PREVIOUS, '');
    const { whole, parts } = formFeatures(bare);
    return {
      whole: bare === form ? whole : [...whole, `w ${form.toLowerCase()}`],
      parts,
      setting: settingFeatures(style, joined(at) || joined(at + 1), HOME_TREEBANK),
    };
  });
}
