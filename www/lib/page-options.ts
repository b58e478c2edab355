export function isOn(flag: string | null | undefined): boolean {
  return ['', '1', 'true'].includes(flag?.trim().toLowerCase() ?? '0');
}

export const THEMES = ['auto', 'light', 'dark', 'contrast'] as const;

/** The practice sets, which have the names of the lessons. */
export const SETS = ['search', 'adversarial', 'logic', 'probability', 'learning'] as const;

/** What the lab, the Train page and a notebook call the agent that they answer for. */
export const GUEST = 'mine';
