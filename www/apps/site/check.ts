// Runs before a page's other scripts, which an old browser could not even read.

import notice from 'virtual:unsupported';
import { isSupported } from '../../lib/support';

if (!isSupported()) {
  document.body.textContent = notice;
  document.body.setAttribute('role', 'alert');
  document.body.style.cssText = 'margin:3em;font:1.1em sans-serif;white-space:pre-line';
  if (window.stop) window.stop();
}
