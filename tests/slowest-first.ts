// On a fresh clone Vitest goes by the size of a file, which leaves short and slow ones to run alone at the end.

import { BaseSequencer } from "vitest/node";

const SLOW = /\/tests\/(browser|cluster|conformance|contract|campaign)\/|\/mutations\./;

export class SlowestFirst extends BaseSequencer {
  async sort(files) {
    // Isolated files stay together, since each would end a shared worker that it followed.
    const rank = ({ project, moduleId }) => (project.config.isolate ? 0 : SLOW.test(moduleId) ? 1 : 2);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
