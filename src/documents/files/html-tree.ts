import { Parser } from 'htmlparser2';
import { LIMITS } from '../../support/limits.ts';
import { refusal } from './refusal.ts';

export interface HtmlElement {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly HtmlNode[];
}

/** Text, with what it inherits from the elements around it. */
export interface HtmlText {
  readonly text: string;
  readonly struck: boolean;
  readonly keepsLines: boolean;
}

export type HtmlNode = HtmlElement | HtmlText;

interface OpenElement extends Pick<HtmlText, 'struck' | 'keepsLines'> {
  readonly children: HtmlNode[];
}

const UNREAD_TAGS = new Set(
  'script style title template noscript nav svg iframe object canvas audio video select button textarea'.split(' '),
);
const STRUCK_TAGS = new Set(['s', 'del', 'strike']);
const UNREAD_ROLES = new Set(['navigation', 'menu', 'menubar', 'search']);

function isUnread({ tag, attributes }: HtmlElement): boolean {
  return (
    UNREAD_TAGS.has(tag) ||
    UNREAD_ROLES.has(attributes.role ?? '') ||
    attributes.hidden !== undefined ||
    /display\s*:\s*none/i.test(attributes.style ?? '')
  );
}

/** What a reader sees of a page. Its depth is bounded, so it is safe to walk by recursion. */
export function visibleTree(name: string, html: string): HtmlElement {
  const open: OpenElement[] = [{ children: [], struck: false, keepsLines: false }];
  const root: HtmlElement = { tag: 'body', attributes: {}, children: open[0].children };
  new Parser({
    onopentag(tag, attributes) {
      if (open.length > LIMITS.markupDepth) {
        throw refusal(name, `o documento passa do limite de ${LIMITS.markupDepth} níveis de aninhamento`);
      }
      const children: HtmlNode[] = [];
      const element = { tag, attributes, children };
      const outer = open[open.length - 1];
      if (!isUnread(element)) outer.children.push(element);
      open.push({
        children,
        struck: outer.struck || STRUCK_TAGS.has(tag) || /line-through/i.test(attributes.style ?? ''),
        keepsLines: outer.keepsLines || tag === 'pre',
      });
    },
    ontext(text) {
      const { children, struck, keepsLines } = open[open.length - 1];
      children.push({ text, struck, keepsLines });
    },
    onclosetag: () => open.pop(),
  }).end(html);
  return root;
}

export function childElements(parent: HtmlElement): HtmlElement[] {
  return parent.children.filter((child) => 'tag' in child);
}

export function contains(parent: HtmlElement, tags: RegExp): boolean {
  return childElements(parent).some((child) => tags.test(child.tag) || contains(child, tags));
}
