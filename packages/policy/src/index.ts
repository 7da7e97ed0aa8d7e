export { ArgumentReader, parseArguments } from './arguments.ts';
export { compileExpression, summaryOf } from './expression.ts';
export { judge, type Judgement } from './judge.ts';
export { compileCondition, fitsPattern, Rulebook } from './rules.ts';
export { Schema, type Checked } from './schemas/schema.ts';
export type { Subject, Taint } from './subject.ts';
