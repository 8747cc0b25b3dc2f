/** Amounts by item id, such as `steel.blue`. Answers leave zeros out. */
export type Amounts = Record<string, number>;

/** For each item, the id of the recipe to make it by, or null to count it as missing. */
export type Choices = Record<string, string | null>;

interface Rules {
  /** A built-in ruleset's id, or a whole ruleset. */
  ruleset?: string | object;
  /** A built-in patch's id, or a whole patch. */
  patch?: string | object;
}

export interface BillRequest extends Rules {
  ask: "bill";
  goals: Amounts;
  bag?: Amounts;
  from?: string;
  trade_in?: boolean;
  /** Whether owned gear meets lesser goals, and is refined onward. */
  reuse?: boolean;
  ward?: boolean;
  /** The tries already counted toward each route's pity. */
  pity?: Amounts;
  luck?: "mean" | "p50" | "p90" | "p99";
  use?: Choices;
}

export interface ConvertRequest extends Rules {
  ask: "convert";
  bag?: Amounts;
  to?: string;
}

export interface CraftableRequest extends Rules {
  ask: "craftable";
  bag?: Amounts;
  level?: number;
  use?: Choices;
}

export interface OddsRequest extends Rules {
  ask: "odds";
  via: string;
  want?: string[];
  count?: number;
  /** In place of `want` and `count`. */
  all?: Amounts;
  tries?: number;
  gamble?: boolean;
  bag?: Amounts;
  ward?: boolean;
  pity?: Amounts;
  bonuses?: Amounts;
  /** A dropped piece's attributes, with their least values. */
  having?: Amounts;
  spoils?: boolean;
  shared_by?: number;
}

export interface FarmRequest extends Rules {
  ask: "farm";
  goals: Amounts;
  bag?: Amounts;
  trade_in?: boolean;
  /** Whether owned gear meets lesser goals, and is refined onward. */
  reuse?: boolean;
  ward?: boolean;
  /** The tries already counted toward each route's pity. */
  pity?: Amounts;
  hours_per_day?: number;
  level?: number;
  gamble?: boolean;
  income?: Amounts;
  bonuses?: Amounts;
  sources?: Record<string, { seconds: number; per_day?: number; cap?: string; shared_by?: number }>;
  simulate?: boolean;
  use?: Choices;
}

export interface PlanRequest extends Omit<FarmRequest, "ask" | "goals" | "reuse"> {
  ask: "plan";
  /** The most wanted first. */
  goals: { item: string; count?: number }[];
}

export interface CheckRequest extends Rules {
  ask: "check";
}

interface Answered {
  /** False if the answer needed a figure that nobody has published. */
  complete: boolean;
  /** About numbers in a given ruleset or patch that may have been meant as thousands, or changes set aside. */
  warnings?: string[];
  error?: undefined;
}

export interface Step {
  make: string;
  times: number;
  /** Where the item has several. */
  recipe?: string;
  attempts?: number;
  cost: Amounts;
  /** What it needs and hands back. */
  tools?: Amounts;
  /** What it adds to the bag, where that is not one of its item a run. */
  gives?: Amounts;
}

/** An owned piece that refining may destroy, and the chances that it does. */
export interface Risk {
  item: string;
  count: number;
  next_attempt: number;
  before_goal: number;
}

export interface BillAnswer extends Answered {
  missing: Amounts;
  steps: Step[];
  used: Amounts;
  left: Amounts;
  min_level: number;
  wait_hours: number;
  certain: boolean;
  at_risk?: Risk[];
}

export interface ConvertAnswer extends Answered {
  steps: Step[];
  missing: Amounts;
  result: Amounts;
}

export interface CraftableAnswer extends Answered {
  craftable: Amounts;
}

export interface OddsAnswer extends Answered {
  mean: number;
  p50: number;
  p90: number;
  p99: number;
  chance?: number;
  cost: Amounts;
  exact: boolean;
}

export interface FarmAnswer extends Answered {
  days: number | null;
  hours: number | null;
  tries: Amounts;
  other_recipes?: { make: string; recipe: string; times: number }[];
  spent: Amounts;
  wait_hours: number;
  bottleneck: string[];
  days_p50?: number | null;
  days_p90?: number | null;
  chance?: number;
  /** Given only where the search among tools stopped at its limit, so that a quicker plan may exist. */
  fewest?: false;
  at_risk?: Risk[];
}

export interface PlanAnswer
  extends Answered, Pick<FarmAnswer, "hours" | "tries" | "bottleneck" | "chance" | "fewest" | "at_risk"> {
  goals: { item: string; count: number; days: number | null; days_p50?: number | null; days_p90?: number | null }[];
  /** In the colours that it will drop in. */
  missing: Amounts;
  steps: Step[];
  used: Amounts;
  min_level: number;
  /** What the bag already pays for, and delays no goal. */
  now: Step[];
  today: { source: string; tries: number }[];
}

export interface CheckAnswer extends Answered {
  findings: { id: string; status: "fails" | "warning" | "note" | "holds"; message: string; figures: Amounts }[];
}

export interface Failure {
  error: { code: "bad-request" | "unknown-item" | "unreachable" | "too-large"; message: string };
}

interface Answers {
  bill: BillAnswer;
  convert: ConvertAnswer;
  craftable: CraftableAnswer;
  odds: OddsAnswer;
  farm: FarmAnswer;
  plan: PlanAnswer;
  check: CheckAnswer;
}

export type Request =
  BillRequest | ConvertRequest | CraftableRequest | OddsRequest | FarmRequest | PlanRequest | CheckRequest;
export type Answer<R extends Request = Request> = Answers[R["ask"]] | Failure;

/** Loads the engine. It rejects if the wasm can't be loaded, and may then be called again. */
export default function init(): Promise<void>;

/** Never throws for a bad request: its answer is a {@link Failure}. */
export function query<R extends Request>(request: R): Answer<R>;
export function query<R extends Request>(requests: readonly R[]): Answer<R>[];
