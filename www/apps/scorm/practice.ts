// A practice set in a course platform. The score is that of the best round.

import type { Activity } from './main';

export const practise: Activity = async ({ settings, platform, show }) => {
  settings.set('resume', '0');
  // With no platform the student is asked who they are, and can hand in a file.
  if (platform) settings.set('hide', 'files');
  if (platform?.student) settings.set('student', platform.student);
  const element = show();
  if (!platform) return;

  element.addEventListener('arcade-total', ({ detail: { answered, total, best } }) => {
    const file = element.save();
    // Only the moves of an instructor's exercises can be long, and the score does without them.
    const short = (name: string, value: unknown): unknown =>
      name === 'actions' ? undefined : value;
    platform.keep(JSON.parse(file) as object, JSON.parse(file, short) as object);
    platform.report(best, total, answered === total);
  });
  // It refuses the answers to another set, which an instructor may have had in this one's place.
  if (platform.suspended) await element.load(JSON.stringify(platform.suspended));
};
