// A course platform for SCORM packages: the scorm-again runtime, and a gradebook that it commits to.

import fs from 'node:fs';
import { text } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import { serve } from '../../www/tools/browser';
import { Game, test as base } from './harness';

const RUNTIME = fs.readFileSync('node_modules/scorm-again/dist/scorm12.min.js');
const KEPT = ['cmi.suspend_data', 'cmi.core.score.raw', 'cmi.core.lesson_status'];

class Course {
  /** By student, what was last committed. As in Moodle, a lower score replaces a higher one. */
  records = {};
  isDown = false;
  visits = 0;

  constructor(readonly page) {}

  upload(zip) {
    this.files = unzipSync(zip);
    this.manifest = strFromU8(this.files['imsmanifest.xml']);
    this.start = /<resource [^>]*href="([^"]*)"/.exec(this.manifest)[1];
  }

  /** `calls` lists what the package has asked, with the error code of each call. */
  player(student, body) {
    const record = Object.entries(this.records[student] ?? {});
    const known = Object.fromEntries(record.filter(([name]) => KEPT.includes(name)));
    return `<!doctype html><link rel="icon" href="data:,"><script src="/runtime.js"></script><script>
      const runtime = new Scorm12API({ lmsCommitUrl: '/commit?student=${student}', dataCommitFormat: 'flattened', logLevel: 5 });
      runtime.loadFromFlattenedJSON(${JSON.stringify({ ...known, 'cmi.core.student_id': student })});
      window.calls = [];
      window.API = {};
      for (const name of ['LMSInitialize', 'LMSGetValue', 'LMSSetValue', 'LMSCommit', 'LMSFinish'])
        API[name] = (...texts) => {
          const answer = runtime[name](...texts);
          calls.push([name, texts[0], runtime.LMSGetLastError()]);
          return answer;
        };
    </script>${body}`;
  }

  async answer(request, response) {
    const { pathname, searchParams } = new URL(request.url, this.url);
    const [student, body] = ['student', 'body'].map((name) => searchParams.get(name));
    const send = (type, content) => response.writeHead(200, { 'Content-Type': type }).end(content);
    if (pathname === '/runtime.js') return send('text/javascript', RUNTIME);
    if (pathname === '/player') return send('text/html', this.player(student, body));
    if (pathname === '/plain') return send('text/html', `<link rel="icon" href="data:,">${body}`);
    if (pathname !== '/commit') return send('text/html', this.files[pathname.split('/').pop()]);
    const values = JSON.parse(await text(request));
    if (!this.isDown) this.records[student] = values;
    send(
      'application/json',
      JSON.stringify({ result: !this.isDown, errorCode: this.isDown ? 101 : 0 }),
    );
  }

  /** The address of the package's page, which differs between visits. */
  launch() {
    return `${this.url}/content/${++this.visits}/${this.start}?student=intruder&level=9`;
  }

  frame(address) {
    return `<iframe src="${address}" width="714" height="666"></iframe>`;
  }

  async open(student, body = this.frame(this.launch())) {
    await this.page.goto(`${this.url}/player?${new URLSearchParams({ student, body })}`);
  }

  async visit(student, body) {
    await this.open(student, body);
    return this.game();
  }

  game(page = this.page) {
    const frame = page.frames().find((each) => each.url().startsWith(`${this.url}/content/`));
    return new Game(page, frame).ready();
  }

  /** Closes the package as a player does, and gives all its calls. */
  leave() {
    return this.page.evaluate(async () => {
      const frame = document.querySelector('iframe');
      await new Promise((onload) => Object.assign(frame, { onload, src: 'about:blank' }));
      return window.calls;
    });
  }

  /** The score and the status. */
  mark(student) {
    return KEPT.slice(1).map((name) => this.records[student]?.[name]);
  }
}

export const test = base.extend({
  course: async ({ page }, use) => {
    const course = new Course(page);
    const server = await serve((request, response) => course.answer(request, response));
    await use(Object.assign(course, { url: server.url }));
    server.close();
  },
});
