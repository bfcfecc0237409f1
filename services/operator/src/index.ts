export { Operator, type OperatorOptions } from "./operator.ts";
