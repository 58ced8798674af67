type Child = Node | string | false | undefined;

/** Strings become text nodes, so what users wrote can never become markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>>,
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function button(className: string, onClick: () => unknown, ...children: readonly Child[]): HTMLButtonElement {
  const made = element('button', { type: 'button', class: className }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

/** A box that scrolls, which the keyboard must therefore reach. */
export function scrolling(label: string, ...children: readonly Child[]): HTMLElement {
  return element('div', { class: 'scrolling', tabindex: '0', role: 'group', 'aria-label': label }, ...children);
}

/** Fills a fieldset with numbered choices, and hides it when there is nothing to choose. */
export function offer(id: string, labels: readonly string[]): void {
  byId(id).hidden = labels.length < 2;
  byId(id).replaceChildren(
    ...labels.map((label, index) =>
      element('label', {}, element('input', { type: 'radio', name: id, value: String(index) }), label),
    ),
  );
  choose(id, 0);
}

export function choose(id: string, index: number): void {
  const input = byId(id).querySelectorAll('input')[index];
  if (input) input.checked = true;
}

export function chosen(id: string): string {
  return byId(id).querySelector<HTMLInputElement>('input:checked')?.value ?? '';
}

export function setPressed(target: Element, isPressed: boolean): void {
  target.ariaPressed = String(isPressed);
}
