import { Annotation } from '@langchain/langgraph';
import type { Contestant, Kit } from '../harness/contestant.ts';
import type { Message } from '../harness/workload.ts';
import { startGraph } from './langgraph/graph.ts';

export default function start(kit: Kit): Promise<Contestant> {
  const channel = Annotation<Message[]>({ reducer: (history, added) => history.concat(added), default: () => [] });
  return startGraph(kit, channel);
}
