import { DeltaChannel } from '@langchain/langgraph';
import type { Contestant, Kit } from '../harness/contestant.ts';
import type { Message } from '../harness/workload.ts';
import { startGraph } from './langgraph/graph.ts';

/** The channel is in beta, but it is LangGraph's own answer to storing the whole history at every step. */
export default function start(kit: Kit): Promise<Contestant> {
  return startGraph(kit, new DeltaChannel<Message[], Message[]>((history, writes) => history.concat(...writes)));
}
