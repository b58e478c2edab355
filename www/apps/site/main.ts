// site.js: the pages, built from the element that embed.js defines.

import { showPage } from './page';

showPage();
