import { expect } from 'chai';
import { serve } from '../../../src/platform/worker/Scheduler';
import { WorkerClient } from '../../../src/platform/worker/WorkerClient';
import { useFakeBrowser } from '../sound/fakeAudio';

describe('a search', () => {
  const browser = useFakeBrowser();

  function start() {
    const [posted, answers] = [[], []];
    const worker = { postMessage: (request) => posted.push(request) };
    const onPage = (question) => ({ next: () => ({ done: true, value: `${question} on the page` }) });
    const client = new WorkerClient(() => worker, onPage, new AbortController().signal);
    return {
      answers,
      ask: (question) => client.ask('hint', question, (answer) => answers.push(answer)),
      workerStarts: () => {
        globalThis.postMessage = (data) => worker.onmessage({ data });
        serve(onPage);
        delete globalThis.postMessage;
      },
      workerAnswers() {
        const { id, question } = posted.at(-1);
        worker.onmessage({ data: { id, answer: `${question} in the worker` } });
      },
    };
  }

  it('runs on the page while the worker has not come, and in the worker once it has', async () => {
    const { ask, answers, workerStarts, workerAnswers } = start();
    ask('one');
    await browser.wait(3000);
    ask('two');
    await browser.wait(100);
    workerStarts();
    ask('three');
    await browser.wait(3000);
    workerAnswers();
    expect(answers).to.eql(['one on the page', 'two on the page', 'three in the worker']);
  });

  it('tells each answer so far and then the last, and takes no further slice once its signal aborts', async () => {
    const answers = [];
    const leaving = new AbortController();
    let slices = 0;
    function* countTo(last) {
      for (let count = 1; count < last; count++) {
        slices++;
        yield count % 2 ? count : undefined;
      }
      return last;
    }
    const noWorker = () => {
      throw new Error('No workers here');
    };
    const client = new WorkerClient(noWorker, countTo, leaving.signal);
    client.ask('review', 6, (answer) => answers.push(answer));
    for (let turn = 0; turn < 10; turn++) await browser.wait(10);
    expect(answers).to.eql([1, 3, 5, 6]);

    slices = 0;
    client.ask('review', 6, () => leaving.abort());
    for (let turn = 0; turn < 10; turn++) await browser.wait(10);
    expect(slices).to.equal(1);
  });

  it('stays in a worker that has started, however long it takes', async () => {
    const { ask, answers, workerStarts, workerAnswers } = start();
    ask('one');
    workerStarts();
    await browser.wait(30_000);
    workerAnswers();
    expect(answers).to.eql(['one in the worker']);
  });
});
