// The thinking worker. It is sent the downloaded files, and then one question at a time.

import { startPython } from "./python.js";

let thinker;

self.onmessage = async ({ data }) => {
  try {
    if (data.core) {
      thinker = startPython(data.core).then((python) => [python, python.pyimport("game.host.browser.thinker")]);
      const [python] = await thinker;
      python.pyimport("game.ai"); // now, so that the first move does not wait for it
    } else {
      const [python, { answer }] = await thinker;
      const question = python.toPy(data.question);
      const reply = answer(question);
      self.postMessage({ answer: reply.toJs() });
      question.destroy();
      reply.destroy();
    }
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
