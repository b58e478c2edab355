// learn.js: the lessons, and the Teach page that maps them to the textbook.

import { lessonPage } from './lesson-page';
import { teachPage } from './teach-page';
import { isOn } from '../../lib/page-options';
import styles from '../../styles/lessons.css';
import { readSettings, showFrame } from '../site/frame';

const settings = readSettings();
const isTeach = document.body.dataset.page === 'teach';
const page = (isTeach ? teachPage : lessonPage)(settings, () => refresh());
const refresh = showFrame({
  styles,
  settings,
  kind: isOn(settings.get('embed')) ? 'lesson framed' : 'lesson',
  current: () => (isTeach ? 'teach' : 'learn'),
  main: page,
});
