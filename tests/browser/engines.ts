// Firefox and WebKit, as the system has them. Each start gives a function that stops the browser.

import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { serve } from '../../www/tools/browser';
import { expect, test } from './harness';

const FIREFOX = [process.env.FIREFOX, '/usr/bin/firefox-esr', '/usr/bin/firefox'].find(
  (file) => file && fs.existsSync(file),
);
const WEBKIT = '/usr/bin/WebKitWebDriver';

export function startFirefox(url) {
  test.skip(!FIREFOX, 'Firefox is not installed');
  const profile = test.info().outputPath();
  fs.writeFileSync(`${profile}/user.js`, 'user_pref("network.dns.disabled", true);');
  const firefox = spawn(FIREFOX, ['--headless', '--no-remote', '--profile', profile, url], {
    stdio: 'ignore',
  });
  return { stop: () => firefox.kill() };
}

/** `send` takes the commands of a WebDriver session. */
export async function startWebKit(url) {
  test.skip(!fs.existsSync(WEBKIT), 'WebKitWebDriver is not installed');
  // A port that has just been free.
  const spare = await serve(() => undefined);
  spare.close();
  const driver = spawn('xvfb-run', ['-a', WEBKIT, `--port=${new URL(spare.url).port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: test.info().outputPath() },
  });
  const request = async (route, body, method = 'POST') => {
    const { value } = await (
      await fetch(spare.url + route, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const stop = () => process.kill(-driver.pid);
  try {
    await expect(() => request('/status', undefined, 'GET')).toPass();
    const { sessionId } = await request('/session', { capabilities: {} });
    const send = (route, body) => request(`/session/${sessionId}${route}`, body);
    await send('/url', { url });
    return { send, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

/**
 * Runs `script` in a page of `markup`, and gives what it returns or throws. The page reports back by
 * itself, so no driver is needed. It has the site under its own origin, so it can reach into frames.
 */
export async function runIn(start, site, markup, script) {
  let report;
  const reported = new Promise((resolve) => (report = resolve));
  const page = `<!doctype html>${markup}<script>(${script})().catch(String).then((result) => fetch('/done?' + encodeURIComponent(JSON.stringify(result))))</script>`;
  const course = await serve(async ({ url }, response) => {
    if (url.startsWith('/done?')) report(JSON.parse(decodeURIComponent(url.slice(6))));
    const file = url.startsWith('/site/') && (await fetch(site.url + url.slice(6)));
    response
      .writeHead(file ? file.status : 200, {
        'Content-Type': file ? (file.headers.get('Content-Type') ?? '') : 'text/html',
      })
      .end(file ? Buffer.from(await file.arrayBuffer()) : page);
  });
  let browser;
  try {
    browser = await start(course.url);
    return await reported;
  } finally {
    browser?.stop();
    course.close();
  }
}
