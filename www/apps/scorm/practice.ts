// A practice set in a course platform. The score is that of the best round.

import type { Activity } from './main';

interface HandIn {
  practice?: string;
  student?: string;
  exercises?: string;
}

export const practise: Activity = async ({ settings, platform, show }) => {
  settings.set('resume', '0');
  // With no platform the student is asked who they are, and can hand in a file.
  if (platform) settings.set('hide', 'files');
  if (platform?.student) settings.set('student', platform.student);
  const element = show();
  if (!platform) return;

  element.addEventListener('arcade-total', ({ detail: { answered, total, best } }) => {
    // The page has the exercises, and they could fill all the room.
    platform.keep({ ...(JSON.parse(element.save()) as HandIn), exercises: undefined });
    platform.report(best, total, answered === total);
  });
  const last = platform.suspended as HandIn | undefined;
  // An instructor may have put another package in this one's place.
  if (last?.practice === settings.get('practice')) await element.load(JSON.stringify(last));
};
