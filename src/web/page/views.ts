/** Which panels are in view, and in which colours. */
import { byId, setPressed } from './dom.ts';

const VIEWS = ['chat', 'stages'] as const;
const THEME = 'theme';

/** A narrow screen shows one panel at a time. */
export function showView(view: (typeof VIEWS)[number]): void {
  document.body.dataset.view = view;
  for (const each of VIEWS) setPressed(byId(`view-${each}`), each === view);
  if (view === 'chat') setPressed(byId('wide'), false);
}

function startTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const isDark = (): boolean => (localStorage.getItem(THEME) ?? (system.matches ? 'dark' : 'light')) === 'dark';
  const apply = (): void => {
    document.documentElement.style.colorScheme = isDark() ? 'dark' : 'light';
    setPressed(byId('dark'), isDark());
  };
  system.addEventListener('change', apply);
  byId('dark').addEventListener('click', () => {
    localStorage.setItem(THEME, isDark() ? 'light' : 'dark');
    apply();
  });
  apply();
}

export function startViews(): void {
  for (const view of VIEWS) byId(`view-${view}`).addEventListener('click', () => showView(view));
  byId('wide').addEventListener('click', () => setPressed(byId('wide'), byId('wide').ariaPressed !== 'true'));
  startTheme();
}
