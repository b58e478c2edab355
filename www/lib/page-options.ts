/** The options that are not a game's own. */
export const PAGE_OPTIONS = [
  'game',
  'seed',
  'agent',
  'autoplay',
  'speed',
  'embed',
  'lang',
  'theme',
  'hide',
  'load',
  'resume',
];

export function isOn(flag: string | null | undefined): boolean {
  return ['', '1', 'true'].includes(flag?.trim().toLowerCase() ?? '0');
}

export const THEMES = ['auto', 'light', 'dark', 'contrast'] as const;
