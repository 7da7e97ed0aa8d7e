import { name } from '../../values.ts';

/** What stands between the gate and the tool. */
export const guardFields = {
  credential: name.optional().describe("The Service whose token, for the run's end user, goes with each call"),
};
